import { compileRule } from "../../codegen/compile/rules.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { isJoin } from "../../codegen/ir/traverse.ts";
import { TARGETS } from "../../codegen/targets/pack.ts";
import { reachOf } from "../../codegen/targets/reach.ts";
import type { Engine, EngineFinding, KubeObject } from "../../cli/engines/engine.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { kyvernoJoins } from "../engines/kyverno-joins.ts";
import { runProgram } from "../../cli/engines/process.ts";
import type { Round } from "./generate/round.ts";
import { hidesAKey, roundsANumber } from "./limits.ts";
import { conditionOf, contextOf, SETTINGS, verdictsOf } from "./reference.ts";

/** One rule that an engine gets wrong, on one object or, for a join, one cluster. */
export interface Failure {
  readonly rule: Rule;
  readonly objects: readonly KubeObject[];
  readonly problem: string;
}

export class Tally {
  /** Those that reached the engine. */
  rules = 0;
  /** Of such a rule and an object of one of its types. */
  pairs = 0;
  fired = 0;
  /** The engine disagreed, past one of the stated limits. */
  excused = 0;
}

async function assertTidyRego(folder: string): Promise<void> {
  await runProgram("opa", ["check", "--strict", "conftest"], { cwd: folder });
  await runProgram("opa", ["fmt", "--diff", "--fail", "conftest"], { cwd: folder });
}

/** Builds the engine's target from the rules that reach it, and runs that. */
async function run(engine: Engine, { rules, objects }: Round): Promise<{ reached: Rule[]; findings: EngineFinding[] }> {
  const target = TARGETS.find(({ name }) => name === engine.target)!;
  const compiled = rules
    .map((rule) => compileRule(rule, SETTINGS))
    // A join that simplifies to none becomes a policy of the kind that Kyverno's adapter for joins does not run.
    .filter((rule) => reachOf(rule, target) === true && (engine !== kyvernoJoins || isJoin(rule.condition)));
  if (compiled.length === 0) return { reached: [], findings: [] };
  const files = Object.fromEntries(target.emit(compiled, SETTINGS).map(({ path, content }) => [path, content]));
  const findings = await withFiles(files, async (folder) => {
    if (target.name === "conftest") await assertTidyRego(folder);
    return engine.run(folder, objects);
  });
  return { reached: rules.filter((rule) => compiled.some(({ id }) => id === rule.id)), findings };
}

const hasJoin = ({ rules }: Round) => rules.some((rule) => isJoin(conditionOf(rule)));

/** An engine that stops does not say at what, so it is given halves until one rule and one object are left. */
async function bisect(engine: Engine, round: Round, problem: string): Promise<Failure> {
  const halves = <Item>(items: readonly Item[]) => [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  const parts =
    round.rules.length > 1
      ? halves(round.rules).map((rules) => ({ ...round, rules }))
      : round.objects.length > 1 && !hasJoin(round)
        ? halves(round.objects).map((objects) => ({ ...round, objects }))
        : [];
  for (const part of parts) {
    const failure = await firstFailure(engine, part);
    if (failure) return failure;
  }
  if (round.rules.length > 1) throw new Error(`Only with several rules at once: ${problem}`);
  return { rule: round.rules[0]!, objects: round.objects, problem };
}

/** In the order of the rules, and then of the objects. */
export async function firstFailure(engine: Engine, round: Round, tally = new Tally()): Promise<Failure | undefined> {
  const objects = round.objects.map((each, index) => ({
    ...each,
    metadata: { ...each.metadata, name: `object${index}` },
  }));
  const outcome = await run(engine, { ...round, objects }).catch((error: Error) => error);
  if (outcome instanceof Error) return bisect(engine, round, outcome.message);

  const messages = new Map(outcome.findings.map(({ rule, index, message }) => [`${rule} ${index}`, message]));
  for (const rule of outcome.reached) {
    tally.rules++;
    // Gatekeeper may name other objects between the two.
    const sentences = [rule.message, rule.remedy];
    for (const [index, verdict] of verdictsOf(rule, objects).entries()) {
      const [object, message] = [objects[index]!, messages.get(`${rule.id} ${index}`)];
      const fires = verdict === true && !engine.leavesAlone?.(object);
      const failure = (problem: string) => ({ rule, objects: hasJoin(round) ? objects : [object], problem });
      if (verdict !== undefined) tally.pairs++;
      if (fires) tally.fired++;
      if (message !== undefined && !sentences.every((sentence) => message.includes(sentence))) {
        return failure(`The message is ${JSON.stringify(message)}, without ${JSON.stringify(sentences)}.`);
      }
      if (fires === (message !== undefined)) continue;
      const isPastALimit = roundsANumber(conditionOf(rule), contextOf(object, objects)) || hidesAKey(engine, object);
      if (verdict !== undefined && isPastALimit) tally.excused++;
      else return failure(`On ${object.metadata.name} the rule ${fires ? "must" : "must not"} fire.`);
    }
  }
  return undefined;
}
