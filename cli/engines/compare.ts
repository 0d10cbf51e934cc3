// Holds an engine to the reference evaluator.
import { createJudge, type Judge, type Violation } from "../../codegen/compile/judge.ts";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { isGraver, type Rule } from "../../codegen/ir/rule.ts";
import { targetNamed, type RuleEntry } from "../../codegen/targets/pack.ts";
import { ruleFor } from "../../codegen/targets/target.ts";
import type { Engine, KubeObject, RequiredPairs } from "./engine.ts";

export interface BuiltPack {
  readonly folder: string;
  readonly rules: readonly Rule[];
  readonly options: PackOptions;
  readonly entries: readonly RuleEntry[];
}

export interface Sample {
  readonly object: KubeObject;
  readonly label: string;
}

/** What the engine and the evaluator find, each as a sorted set of "rule label". */
export interface Comparison {
  readonly found: string[];
  readonly expected: string[];
}

interface Hit {
  readonly rule: string;
  readonly index: number;
}

/** Narrows what a slow engine has to run, given what the evaluator found. */
type Narrowing = (samples: readonly Sample[], reference: readonly Hit[]) => RequiredPairs;

export function rulesReaching({ target }: Engine, { rules, entries }: BuiltPack): Rule[] {
  const reached = new Set(entries.filter(({ targets }) => targets[target] === true).map(({ id }) => id));
  return rules.filter(({ id }) => reached.has(id)).map((rule) => ruleFor(targetNamed(target), rule));
}

/** What the judge finds on each object. Joins run only if the objects are one cluster. */
export function evaluate(judge: Judge, objects: readonly KubeObject[], isCluster: boolean): Violation[][] {
  const subjects = objects.map((object) => ({ object: object as DataMap, rendered: true }));
  const together = judge.among(subjects);
  return subjects.map((subject) => [judge.judge(subject), ...(isCluster ? together([subject]) : [])].flat());
}

export function idsOf(violations: readonly Violation[] = []): string[] {
  return [...new Set(violations.map(({ rule }) => rule.id))];
}

/** The rules that the engines report on an object, for which the checker reports no case of the fault that is as grave. */
export function overstated(portable: readonly Violation[], exact: readonly Violation[] = []): string[] {
  const isBacked = ({ rule: { fault, severity } }: Violation): boolean =>
    exact.some(({ rule }) => rule.fault === fault && !isGraver(severity, rule.severity));
  return idsOf(portable.filter((violation) => !isBacked(violation)));
}

/** Gives the engine the objects as they are. */
export async function compareAsNamed(
  engine: Engine,
  pack: BuiltPack,
  samples: readonly Sample[],
  isCluster: boolean,
  narrow?: Narrowing,
): Promise<Comparison> {
  const objects = samples.map(({ object }) => object);
  const fired = evaluate(createJudge(rulesReaching(engine, pack), pack.options, "portable"), objects, isCluster);
  const reference = objects.flatMap((object, index) =>
    engine.leavesAlone?.(object) ? [] : idsOf(fired[index]).map((rule) => ({ rule, index })),
  );
  const found = await engine.run(pack.folder, objects, narrow?.(samples, reference)).catch((error: Error) => {
    const labelled = error.message.replace(
      /\b(?:case-|object)(\d+)\b/g,
      (name, index) => samples[index]?.label ?? name,
    );
    throw new Error(labelled, { cause: error });
  });
  const asSet = (hits: readonly Hit[]): string[] =>
    [...new Set(hits.map(({ rule, index }) => `${rule} ${samples[index]?.label}`))].sort();
  return { found: asSet(found), expected: asSet(reference) };
}

/** For objects that each stand alone. They get new names, by which engines that take a batch tell them apart. */
export function compare(
  engine: Engine,
  pack: BuiltPack,
  samples: readonly Sample[],
  narrow?: Narrowing,
): Promise<Comparison> {
  const renamed = samples.map(({ object, label }, index) => ({
    label,
    object: { ...object, metadata: { ...object.metadata, name: `case-${index}` } },
  }));
  return compareAsNamed(engine, pack, renamed, false, narrow);
}
