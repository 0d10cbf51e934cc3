import type {
  BooleanModel,
  Constraint,
  Fields,
  IntOrStringModel,
  ListModel,
  MapModel,
  Model,
  NumberModel,
  ObjectModel,
  StringModel,
} from "../ir/model.ts";
import type { Value } from "../ir/nodes.ts";
import type { Cluster } from "../ir/versions.ts";
import { NODE, toConditionNode, type ConditionLike, type HasValue } from "./conditions.ts";
import { createTerm, Dictionary, MODEL, type Struct, type Term, type TermOf } from "./terms.ts";

export type Options<Described extends Model> = Omit<
  Described,
  "type" | "items" | "values" | "fields" | "constraints"
> & {
  /** Called when a value is first judged, so a model costs nothing until then. */
  readonly constraints?: (self: TermOf<Described>, cluster: Cluster) => readonly Constraint[];
};

type ObjectOptions<Members extends Fields> = Options<ObjectModel<Members>> & {
  readonly required?: readonly (keyof Members)[];
};

function describe<Described extends Model>(shape: Described, options?: Options<Described>): Described {
  const constraints = options?.constraints;
  return {
    ...shape,
    ...options,
    constraints:
      constraints &&
      ((self: Value, cluster: Cluster) => constraints(createTerm(shape, self) as TermOf<Described>, cluster)),
  };
}

/** Describes the fields of a resource. */
export const model = {
  string: (options?: Options<StringModel>): StringModel => describe<StringModel>({ type: "string" }, options),
  integer: (options?: Options<NumberModel>): NumberModel => describe<NumberModel>({ type: "integer" }, options),
  number: (options?: Options<NumberModel>): NumberModel => describe<NumberModel>({ type: "number" }, options),
  boolean: (options?: Options<BooleanModel>): BooleanModel => describe<BooleanModel>({ type: "boolean" }, options),
  intOrString: (options?: Options<IntOrStringModel>): IntOrStringModel =>
    describe<IntOrStringModel>({ type: "intOrString" }, options),
  list: <Item extends Model>(items: Item, options?: NoInfer<Options<ListModel<Item>>>): ListModel<Item> =>
    describe<ListModel<Item>>({ type: "list", items }, options),
  map: <Item extends Model>(values: Item, options?: NoInfer<Options<MapModel<Item>>>): MapModel<Item> =>
    describe<MapModel<Item>>({ type: "map", values }, options),
  object: <Members extends Fields>(fields: Members, options?: NoInfer<ObjectOptions<Members>>): ObjectModel<Members> =>
    describe<ObjectModel<Members>>({ type: "object", fields }, options),
};

/** The API server refuses a value for which the condition holds. `.at()` places the finding inside the value. */
export function refuse(condition: ConditionLike, message: string, candidates?: readonly string[]): Constraint {
  return { condition: toConditionNode(condition), message, candidates };
}

/** The object that the keys lead to, read as a map: the way to fields that its model lacks. */
export function entriesAt(root: HasValue, keys: readonly string[]): Dictionary<Term> {
  const node = keys.reduce<Value>((of, key) => ({ kind: "field", of, key }), root[NODE]);
  return new Dictionary(node, model.map(model.object({})));
}

/** The same object with more fields, which replace those of the same name. */
export function withFields<Known extends Term, Members extends Fields>(
  object: Known,
  fields: Members,
): Struct<Members> & Omit<Known, keyof Members> {
  const known = object[MODEL];
  if (known.type !== "object") throw new Error(`withFields() takes an object, not a ${known.type}`);
  return createTerm({ ...known, fields: { ...known.fields, ...fields } }, object[NODE]) as never;
}
