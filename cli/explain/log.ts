import type { Rule } from "../../codegen/ir/rule.ts";
import type { Symptom, Verdict } from "../../policies/symptoms/index.ts";
import { isError, linesOf, messageOf, namesIn, plainLine, shapeOf, type Log } from "./lines.ts";
import { createRecogniser } from "./recognise.ts";

/** Lines that differ only in times, amounts and generated names. */
export interface Message {
  /** As the first of them says it. */
  readonly text: string;
  readonly firstLine: number;
  count: number;
}

export interface Explanation extends Omit<Symptom, "patterns"> {
  /** How many lines show it. */
  readonly count: number;
  readonly messages: readonly Message[];
  /** The objects that those lines name. */
  readonly names: readonly string[];
}

export interface LogReport {
  /** Faults in manifests first, and harmless messages last. */
  readonly explanations: readonly Explanation[];
  /** Errors and warnings that are not known. */
  readonly unknown: readonly Message[];
  readonly summary: { readonly lines: number; readonly recognised: number; readonly unknownErrors: number };
}

const MOST_MESSAGES = 50;
const MOST_NAMES = 200;
const VERDICTS: readonly Verdict[] = ["manifest", "elsewhere", "harmless"];

class Tally {
  count = 0;
  readonly names = new Set<string>();
  private readonly byShape = new Map<string, Message>();

  add(line: string, number: number, names: readonly string[] = []): void {
    this.count++;
    for (const name of names) {
      if (this.names.size < MOST_NAMES && !this.names.has(name)) this.names.add(structuredClone(name));
    }
    const text = messageOf(line);
    const shape = shapeOf(text);
    const seen = this.byShape.get(shape);
    if (seen) seen.count++;
    else if (this.byShape.size < MOST_MESSAGES) this.byShape.set(shape, { text, firstLine: number, count: 1 });
  }

  messages(): Message[] {
    return [...this.byShape.values()].sort((left, right) => right.count - left.count);
  }
}

export async function readLog(log: Log, rules: readonly Rule[]): Promise<LogReport> {
  const recognise = createRecogniser(rules);
  const tallies = new Map<Symptom, Tally>();
  const unknown = new Tally();
  let [number, lines, recognised] = [0, 0, 0];
  /** `kubectl describe` names its object once, above the events. */
  let described: string[] = [];
  for await (const batch of linesOf(log)) {
    for (const line of batch.map(plainLine)) {
      number++;
      if (line === "") continue;
      lines++;
      if (line.startsWith("Name: ")) described = namesIn(line);
      const found = recognise(line);
      if (found.length > 0) recognised++;
      else if (isError(line)) unknown.add(line, number);
      for (const symptom of found) {
        const tally = tallies.get(symptom) ?? new Tally();
        tallies.set(symptom, tally);
        tally.add(line, number, symptom.rules.length > 0 ? [...namesIn(line), ...described] : []);
      }
    }
  }
  const explanations = [...tallies]
    .map(([{ id, verdict, meaning, rules }, tally]) => {
      return { id, verdict, meaning, rules, count: tally.count, messages: tally.messages(), names: [...tally.names] };
    })
    .sort(
      (left, right) => VERDICTS.indexOf(left.verdict) - VERDICTS.indexOf(right.verdict) || right.count - left.count,
    );
  return { explanations, unknown: unknown.messages(), summary: { lines, recognised, unknownErrors: unknown.count } };
}
