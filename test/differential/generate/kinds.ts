// Three made-up kinds. Their CRDs keep whatever they are given, so an API server passes odd values on to its policies.
import { kind, model } from "../../../codegen/dsl/index.ts";
import type { Model, ObjectModel } from "../../../codegen/ir/model.ts";
import { crdOf } from "../../engines/modelled-crds.ts";
import { valueFor } from "./documents.ts";
import { GRAMMARS, type Vocabulary } from "./vocabulary.ts";

export const TYPES = [
  { apiVersion: "a.example.com/v1", kind: "Widget", plural: "widgets", namespaced: false },
  { apiVersion: "a.example.com/v1", kind: "Gadget", plural: "gadgets", namespaced: true },
  { apiVersion: "b.example.com/v2", kind: "Gizmo", plural: "gizmos", namespaced: true },
] as const;

export const CRDS = TYPES.map((type) => crdOf(type));

/** A field of each type, under awkward names, some with defaults. A text's description names its grammar. */
function recordModel(vocabulary: Vocabulary, depth: number): ObjectModel {
  const { random } = vocabulary;
  const inner = depth > 0 && recordModel(vocabulary, depth - 1);
  const members: Model[] = [
    ...[model.string(), model.string(), model.number(), model.boolean(), model.intOrString()],
    ...random.sample(GRAMMARS, inner ? 3 : 1).map((description) => model.string({ description })),
    ...[model.list(model.string()), model.map(model.string())],
    ...(inner ? [inner, model.list(inner), model.map(inner), model.list(model.list(model.number()))] : []),
  ];
  const names = new Set<string>();
  while (names.size < members.length) names.add(random.percent(3) ? "" : vocabulary.awkward());
  const withDefault = (member: Model) =>
    random.percent(15) ? { ...member, default: valueFor(vocabulary, member) ?? undefined } : member;
  return model.object(Object.fromEntries([...names].map((name, index) => [name, withDefault(members[index]!)])));
}

export function randomKinds(vocabulary: Vocabulary) {
  const record = recordModel(vocabulary, 1);
  const root = model.object({ spec: model.object({ data: record, other: record }) });
  return { record, kinds: TYPES.map((type) => kind({ ...type, model: root })) };
}

export type Kinds = ReturnType<typeof randomKinds>["kinds"];
