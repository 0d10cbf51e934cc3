import type {
  BooleanModel,
  Fields,
  IntOrStringModel,
  ListModel,
  MapModel,
  Model,
  NumberModel,
  ObjectModel,
  StringModel,
} from "../ir/model.ts";

type Options<Described extends Model> = Omit<Described, "type" | "items" | "values" | "fields">;

/** Describes the fields of a resource. */
export const model = {
  string: (options?: Options<StringModel>): StringModel => ({ type: "string", ...options }),
  integer: (options?: Options<NumberModel>): NumberModel => ({ type: "integer", ...options }),
  number: (options?: Options<NumberModel>): NumberModel => ({ type: "number", ...options }),
  boolean: (options?: Options<BooleanModel>): BooleanModel => ({ type: "boolean", ...options }),
  intOrString: (options?: Options<IntOrStringModel>): IntOrStringModel => ({ type: "intOrString", ...options }),
  list: <Item extends Model>(items: Item, options?: Options<ListModel>): ListModel<Item> => ({
    type: "list",
    items,
    ...options,
  }),
  map: <Item extends Model>(values: Item, options?: Options<MapModel>): MapModel<Item> => ({
    type: "map",
    values,
    ...options,
  }),
  object: <Members extends Fields>(fields: Members, options?: Options<ObjectModel>): ObjectModel<Members> => ({
    type: "object",
    fields,
    ...options,
  }),
};
