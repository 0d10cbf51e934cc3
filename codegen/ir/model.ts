// The shape of a kind of resource. It types the DSL, supplies defaults, and says what the API server accepts.
import type { Json } from "./data.ts";
import type { Condition, Value } from "./nodes.ts";
import type { Cluster } from "./versions.ts";

/** The ways in which data can depart from its model. */
export type ModelFaultKind =
  "retired" | "misplaced" | "misspelt" | "tooNew" | "unknown" | "missing" | "type" | "value" | "constraint";

/** Something that the API server refuses, beyond what the keywords of a model can say. */
export interface Constraint {
  /** True for a value that is refused. */
  readonly condition: Condition;
  readonly message: string;
  /** What the refused key or text may be a misspelling of. */
  readonly candidates?: readonly string[];
}

export interface ModelBase {
  readonly description?: string;
  /** What the API server fills in. A rule reads it in place of an absent value. */
  readonly default?: Json;
  /** A default that rules do not read, for a field that a view shares between versions whose defaults differ. */
  readonly serverDefault?: Json;
  /** The first release that has the field. */
  readonly since?: { readonly product: string; readonly version: string };
  /** The keywords that are otherwise in the target release. The model itself describes the newest. */
  readonly varies?: (cluster: Cluster) => Keywords | false;
  readonly constraints?: (self: Value, cluster: Cluster) => readonly Constraint[];
}

export interface Format {
  /** Editors run its source with the `u` flag and no other. */
  readonly pattern: RegExp;
  /** Completes "must be …". */
  readonly expected: string;
}

export interface TextKeywords {
  readonly enum?: readonly string[];
  /** For a value that people write and the model refuses, what to write instead. */
  readonly advice?: Readonly<Record<string, string>>;
  /** What an editor offers, where other values are allowed too. */
  readonly suggestions?: readonly string[];
  readonly format?: Format;
  readonly maxLength?: number;
}

export interface NumberKeywords {
  readonly minimum?: number;
  readonly maximum?: number;
  /** Any string is accepted too, though rules read only a number. */
  readonly orText?: boolean;
}

export interface IntOrStringKeywords extends TextKeywords {
  /** Only strings are accepted, though rules also read the numbers that other versions allow. */
  readonly textOnly?: boolean;
}

/** Of the items of a list or the entries of a map. */
export interface SizeKeywords {
  readonly nonEmpty?: boolean;
  readonly maxSize?: number;
}

export interface ListKeywords extends SizeKeywords {
  /** No string may occur twice. */
  readonly unique?: boolean;
}

export interface MapKeywords extends SizeKeywords {
  readonly keys?: TextKeywords;
}

export interface ObjectKeywords {
  readonly required?: readonly string[];
  /** The API server stores whatever is written here, and the product holds it to the model later. */
  readonly storedUnchecked?: boolean;
}

export type Keywords = NumberKeywords & IntOrStringKeywords & ListKeywords & MapKeywords & ObjectKeywords;

export interface StringModel extends ModelBase, TextKeywords {
  readonly type: "string";
}

export interface NumberModel extends ModelBase, NumberKeywords {
  readonly type: "integer" | "number";
}

export interface BooleanModel extends ModelBase {
  readonly type: "boolean";
}

export interface IntOrStringModel extends ModelBase, IntOrStringKeywords {
  readonly type: "intOrString";
}

export interface ListModel<Item extends Model = Model> extends ModelBase, ListKeywords {
  readonly type: "list";
  readonly items: Item;
}

export interface MapModel<Item extends Model = Model> extends ModelBase, MapKeywords {
  readonly type: "map";
  readonly values: Item;
}

export interface Fields {
  readonly [name: string]: Model;
}

/** A field of an earlier API version. */
export interface RetiredField {
  /** The dotted path, from the root, of the field that took its place. */
  readonly successor?: string;
  /** A sentence, where naming the successor is not enough. */
  readonly advice?: string;
}

export interface ObjectModel<Members extends Fields = Fields> extends ModelBase, ObjectKeywords {
  readonly type: "object";
  readonly fields: Members;
  /** Fields too many for the editor's schema to judge, so it only offers them. Rules do not read them. */
  readonly further?: Fields;
  /** Any other field is accepted as well. */
  readonly open?: boolean;
  readonly retired?: Readonly<Record<string, RetiredField>>;
}

export type Model = StringModel | NumberModel | BooleanModel | IntOrStringModel | ListModel | MapModel | ObjectModel;
