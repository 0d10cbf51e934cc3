// The shape of a kind of resource. It types the DSL and supplies defaults.
import type { Json } from "./data.ts";

export interface ModelBase {
  readonly description?: string;
  /** What the API server fills in. A rule reads it in place of an absent value. */
  readonly default?: Json;
}

export interface StringModel extends ModelBase {
  readonly type: "string";
  readonly enum?: readonly string[];
}

export interface NumberModel extends ModelBase {
  readonly type: "integer" | "number";
}

export interface BooleanModel extends ModelBase {
  readonly type: "boolean";
}

export interface IntOrStringModel extends ModelBase {
  readonly type: "intOrString";
}

export interface ListModel<Item extends Model = Model> extends ModelBase {
  readonly type: "list";
  readonly items: Item;
}

export interface MapModel<Item extends Model = Model> extends ModelBase {
  readonly type: "map";
  readonly values: Item;
}

export interface Fields {
  readonly [name: string]: Model;
}

export interface ObjectModel<Members extends Fields = Fields> extends ModelBase {
  readonly type: "object";
  readonly fields: Members;
}

export type Model = StringModel | NumberModel | BooleanModel | IntOrStringModel | ListModel | MapModel | ObjectModel;
