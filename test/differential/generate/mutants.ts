// The shipped rules, on their own fixtures with a few random changes.
import { selectRules } from "../../../codegen/compile/rules.ts";
import { rules } from "../../../policies/index.ts";
import { defaultOptions, fixtures, joinIds } from "../../conformance/fixtures.ts";
import { oddValue } from "./documents.ts";
import { Random } from "./random.ts";
import type { Round, RoundSize } from "./round.ts";
import { GRAMMARS, Vocabulary } from "./vocabulary.ts";

const portable = selectRules(rules, defaultOptions).filter(({ id, modelFault }) => !joinIds.has(id) && !modelFault);

function editedText(vocabulary: Vocabulary, text: string): string {
  const { random } = vocabulary;
  const pieces = text.includes("\n") && random.percent(40) ? text.split(/(?<=\n)/) : Array.from(text);
  const at = random.below(pieces.length + 1);
  return random.weighted(
    [4, () => pieces.toSpliced(at, 0, vocabulary.awkward()).join("")],
    [3, () => pieces.toSpliced(at, 1 + random.below(3)).join("")],
    [1, () => pieces.toSpliced(at, 0, random.pick(pieces) ?? "").join("")],
    [1, () => pieces.slice(0, at).join("")],
    [1, () => text.replaceAll("\n", "\r\n")],
    [2, () => random.pick(vocabulary.amounts[random.pick(GRAMMARS)])],
  );
}

export function mutated(vocabulary: Vocabulary, value: unknown): unknown {
  const { random } = vocabulary;
  if (typeof value === "string" && random.percent(80)) return editedText(vocabulary, value);
  if (typeof value === "number" && random.percent(80))
    return random.pick([value - 1, value + 1, ...vocabulary.numbers]);
  const entries = typeof value === "object" ? Object.entries(value ?? {}) : [];
  if (entries.length === 0 || random.percent(4)) return oddValue(vocabulary);
  const at = random.below(entries.length);
  const [key, member] = entries[at]!;
  const changed = random.weighted(
    [20, () => entries.with(at, [key, mutated(vocabulary, member)])],
    [2, () => entries.toSpliced(at, 1)],
    [1, () => entries.toSpliced(at, 0, [editedText(vocabulary, key), member])],
  );
  return Array.isArray(value) ? changed.map(([, each]) => each) : Object.fromEntries(changed);
}

export function mutantRound(seed: string, size: RoundSize): Round {
  const random = new Random(seed);
  const vocabulary = new Vocabulary(random);
  const chosen = random.sample(portable, size.rules);
  const originals = fixtures
    .filter(({ fault }) => chosen.some((rule) => rule.fault === fault))
    .flatMap(({ documents }) => documents.map(({ object }) => object))
    .filter(({ apiVersion, spec }) => spec && !apiVersion.startsWith("karplint/"));
  const objects = random.sample(originals, size.objects).map((object) => ({
    ...object,
    spec: random.several(1, 2, () => vocabulary).reduce((spec, words) => mutated(words, spec), object.spec),
  }));
  return { rules: chosen, objects };
}
