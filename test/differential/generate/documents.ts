import type { Json } from "../../../codegen/ir/data.ts";
import type { Model } from "../../../codegen/ir/model.ts";
import type { RelatedType } from "../../../codegen/ir/nodes.ts";
import type { KubeObject } from "../../../cli/engines/engine.ts";
import type { Grammar, Vocabulary } from "./vocabulary.ts";

/** Any JSON, whatever was due. */
export function oddValue(vocabulary: Vocabulary): Json {
  const [word, number] = [vocabulary.word(), vocabulary.random.pick(vocabulary.numbers)];
  const scalars = [null, "", word, String(number), number, 0, true, false, "true"];
  return vocabulary.random.pick<Json>([
    ...scalars,
    [],
    {},
    [word],
    [null],
    [[word], number],
    { [word]: word },
    { 0: 1 },
  ]);
}

export function valueFor(vocabulary: Vocabulary, described: Model): Json {
  const { random, amounts, numbers } = vocabulary;
  if (random.percent(10)) return random.percent(30) ? null : oddValue(vocabulary);
  const members = <Member>(of: Model, make: () => Member) =>
    random.several(0, of.type === "string" && random.percent(2) ? 40 : 3, make);
  switch (described.type) {
    case "string":
      return described.description ? random.pick(amounts[described.description as Grammar]) : vocabulary.text();
    case "integer":
    case "number":
      return random.pick(numbers);
    case "boolean":
      return random.percent(50);
    case "intOrString":
      return random.pick<Json>(random.percent(50) ? numbers : amounts.quantity);
    case "list":
      return members(described.items, () => valueFor(vocabulary, described.items));
    case "map":
      return Object.fromEntries(
        members(described.values, () => [vocabulary.word(), valueFor(vocabulary, described.values)]),
      );
    case "object": {
      const present = Object.entries(described.fields).filter(() => random.percent(85));
      return Object.fromEntries(present.map(([name, field]) => [name, valueFor(vocabulary, field)]));
    }
  }
}

export function randomObject(vocabulary: Vocabulary, type: RelatedType, record: Model, index: number): KubeObject {
  const namespace = type.namespaced && vocabulary.random.pick(["default", "other"]);
  return {
    apiVersion: type.apiVersion,
    kind: type.kind,
    metadata: { name: `object${index}`, ...(namespace && { namespace }) },
    spec: { data: valueFor(vocabulary, record), other: valueFor(vocabulary, record) },
  };
}
