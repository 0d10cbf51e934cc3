export type Scalar = string | number | boolean;
export type Json = Scalar | null | readonly Json[] | { readonly [key: string]: Json };

/** A value that a later step fills in, such as `${NAME}`. No finding may depend on it. */
export class Unknown {
  constructor(readonly text: string) {}
}

/** What the checker judges: JSON, in which any value may be still unknown. */
export type Data = Scalar | null | Unknown | readonly Data[] | DataMap;
export interface DataMap {
  readonly [key: string]: Data | undefined;
}

/** Map keys and list indexes, from the root of an object. */
export type Path = readonly (string | number)[];

export function isList(value: unknown): value is readonly Data[] {
  return Array.isArray(value);
}

export function isMap(value: unknown): value is DataMap {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Unknown);
}

/** The map's own entry. Null counts as absent, because the API server prunes it. */
export function entryOf(map: unknown, key: string): NonNullable<Data> | undefined {
  return isMap(map) && Object.hasOwn(map, key) ? (map[key] ?? undefined) : undefined;
}

/** For a map that was read from text, the keys that were written again with another value. */
export const overwrittenKeys = new WeakMap<DataMap, readonly string[]>();

/** An object to judge, with what is known of where it came from. */
export interface Subject {
  readonly object: DataMap;
  /** A patch: a field that it leaves out is unknown rather than absent. */
  readonly partial?: boolean;
  /** If given, only these of its maps are partial: a later step adds keys to them. */
  readonly openMaps?: ReadonlySet<DataMap>;
  /** The output of a renderer or a cluster, in which nothing is left to fill in. */
  readonly rendered?: boolean;
}
