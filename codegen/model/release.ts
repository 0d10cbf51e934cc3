// A model as one release of the product has it.
import type { Constraint, Fields, Model, ObjectModel } from "../ir/model.ts";
import { RESOURCE } from "../ir/nodes.ts";
import { memoized } from "../ir/traverse.ts";
import type { Cluster } from "../ir/versions.ts";

export interface Release {
  /** The model with the keywords of this release. Its members are not resolved. */
  resolve<Described extends Model>(model: Described): Described;
  /** Whether the field came later. */
  lacks(field: Model): boolean;
  /** Their conditions call the value `RESOURCE`. */
  constraintsOf(model: Model): readonly Constraint[];
}

export const releaseOf = memoized((cluster: Cluster): Release => {
  const resolve = memoized((model: Model): Model => ({ ...model, ...model.varies?.(cluster) }));
  return {
    resolve: <Described extends Model>(model: Described) => (model.varies ? (resolve(model) as Described) : model),
    lacks: ({ since }) => since !== undefined && cluster.runs(since.product, `<${since.version}`),
    constraintsOf: memoized((model: Model) => model.constraints?.(RESOURCE, cluster) ?? []),
  };
});

export const allFieldsOf = memoized(({ fields, further }: ObjectModel): Fields => ({ ...fields, ...further }));

export function fieldsIn(release: Release, fields: Fields = {}): [name: string, field: Model][] {
  return Object.entries(fields).filter(([, field]) => !release.lacks(field));
}

/** Safe for any key that a user writes, `constructor` included. */
export function ownEntry<Entry>(table: Readonly<Record<string, Entry>> | undefined, key: string): Entry | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
