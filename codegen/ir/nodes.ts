// The IR. A value is JSON or absent; a condition is true or false. Nothing in it can fail:
// an operation on an absent or wrong-typed value gives absent, and a test of one gives false.
import type { Data, DataMap, Json, Path } from "./data.ts";
import type { CharacterSet, Pattern } from "./pattern.ts";

export type ScalarType = "string" | "number" | "boolean";
export type DataType = ScalarType | "list" | "map";

export interface ResourceId {
  readonly apiVersion: string;
  readonly kind: string;
}

export interface RelatedType extends ResourceId {
  /** As in API paths, such as `nodepools`. Without one no API server holds the kind, and only the checker meets it. */
  readonly plural?: string;
  readonly namespaced: boolean;
  /** For each product, the versions in whose clusters to look this type up. Without it, all. */
  readonly served?: Readonly<Record<string, string>>;
}

/** A name and a sentence, for whoever reads the generated code. */
export interface Label {
  readonly name: string;
  readonly description?: string;
}

/** Binds `item` to each element of a list or, with `key`, to each non-null entry of a map. */
export interface Loop {
  readonly of: Value;
  readonly item: string;
  readonly key?: string;
}

/** See conversions.ts for the grammars. */
export type Conversion = "length" | "byteLength" | "integer" | "milliseconds" | "quantity";

export type Value = Readonly<
  | { kind: "variable"; name: string }
  /** Null is the absent value. */
  | { kind: "literal"; value: Json }
  | { kind: "field"; of: Value; key: string }
  | { kind: "lookup"; of: Value; key: Value }
  | { kind: "orElse"; of: Value; fallback: Value }
  | { kind: "choose"; condition: Condition; then: Value; otherwise: Value }
  | { kind: "convert"; of: Value; to: Conversion }
  | { kind: "arithmetic"; operator: "+" | "-" | "*"; left: Value; right: Value }
  /** The longest run of the set's characters that follows a match of `before` at the start of the text. */
  | { kind: "capture"; of: Value; before: Pattern; run: CharacterSet }
  | { kind: "findAll"; of: Value; pattern: Pattern }
  /** Adds up the terms that are numbers. It is 0, not absent, when there is nothing to loop over. */
  | ({ kind: "sum"; where: Condition; term: Value } & Loop)
  /** The list of the cluster's objects of these types. `local` says that only the resource's namespace matters. */
  | { kind: "related"; types: readonly RelatedType[]; local: boolean }
  | { kind: "namedValue"; label: Label; of: Value }
>;

/** What a native function says of one fault. The path and offset start at its first argument. */
export interface Detail {
  readonly message?: string;
  readonly path?: Path;
  readonly offset?: number;
  /** Follows the rule's message. All the reasons for one resource make one finding. */
  readonly reason?: string;
}

export interface NativeContext {
  /** The object is a patch, so what it leaves out proves nothing. */
  readonly partial: boolean;
}

/** No argument is itself unknown, though a list or a map may hold unknown values. It gives nothing if it cannot tell. */
export type NativeFunction = (
  args: readonly (Data | undefined)[],
  context: NativeContext,
) => readonly Detail[] | undefined;

export type Condition = Readonly<
  | { kind: "constant"; value: boolean }
  | { kind: "not"; condition: Condition }
  | { kind: "all"; conditions: readonly Condition[] }
  | { kind: "any"; conditions: readonly Condition[] }
  | { kind: "is"; of: Value; type: DataType | "present" }
  | { kind: "equals"; type: ScalarType; left: Value; right: Value }
  | { kind: "order"; operator: "<" | "<=" | ">" | ">="; left: Value; right: Value }
  | { kind: "oneOf"; of: Value; options: readonly string[] }
  | { kind: "substring"; test: "startsWith" | "endsWith" | "contains"; of: Value; part: Value }
  | { kind: "matches"; of: Value; pattern: Pattern; hole?: Value }
  | ({ kind: "some"; condition: Condition } & Loop)
  | { kind: "isResource"; of: Value; ids: readonly ResourceId[] }
  | { kind: "named"; label: Label; condition: Condition }
  /**
   * Means its condition. The checker shows a finding at `at`, or at what `finder` marks, and adds the `note`.
   * If `isDeferred`, the condition is built when it is first read, and looks at no other object.
   */
  | {
      kind: "located";
      condition: Condition;
      at?: Value;
      finder?: Condition;
      note?: readonly Value[];
      isDeferred?: true;
    }
  /** True when the function finds something. Only the evaluator has it; `needs` tells users why. */
  | { kind: "native"; needs: string; run: NativeFunction; args: readonly Value[] }
>;

export type Node = Value | Condition;
export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

/** The object under judgement. */
export const RESOURCE: NodeOf<"variable"> = { kind: "variable", name: "resource" };
export const ABSENT: Value = { kind: "literal", value: null };
export const TRUE: Condition = { kind: "constant", value: true };
export const FALSE: Condition = { kind: "constant", value: false };

export function isSameResource(left: ResourceId, right: ResourceId): boolean {
  return left.kind === right.kind && left.apiVersion === right.apiVersion;
}

/** Whether the object is of one of the types. */
export function isAmong(types: readonly ResourceId[], { apiVersion, kind }: DataMap): boolean {
  for (const type of types) if (type.kind === kind && type.apiVersion === apiVersion) return true;
  return false;
}

const MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" } as const;

/** The same comparison with its sides swapped. */
export function mirrored<Test extends NodeOf<"equals" | "order">>(test: Test): Test {
  const swapped = { ...test, left: test.right, right: test.left };
  return test.kind === "order" ? { ...swapped, operator: MIRRORED[test.operator] } : swapped;
}
