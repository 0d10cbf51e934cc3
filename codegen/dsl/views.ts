import type { Fields, ObjectModel } from "../ir/model.ts";
import { ABSENT, type ResourceId, type Value } from "../ir/nodes.ts";
import type { ResourceType } from "../ir/rule.ts";
import { Condition, NODE } from "./conditions.ts";
import { createTerm, sameTypeAs, type Struct, type Term } from "./terms.ts";

/** One way to read resources of several types, which hides where each keeps its fields. */
export interface View<Shape> {
  readonly types: readonly ResourceType[];
  open(resource: Value): Shape;
}

/** A kind at one API version. It is also the view of its own fields. */
export type Kind<Members extends Fields> = ResourceType & View<Struct<Members>>;

export function kind<Members extends Fields>(type: ResourceType & { model: ObjectModel<Members> }): Kind<Members> {
  return { ...type, types: [type], open: (resource) => createTerm(type.model, resource) as Struct<Members> };
}

export type ShapeOf<Viewed> = Viewed extends View<infer Shape> ? Shape : never;

export interface Variant<Read extends Term> {
  readonly types: readonly ResourceType[];
  read(resource: Value): Read;
}

/** Where resources of these types keep a value. */
export function variant<Views extends readonly [View<unknown>, ...View<unknown>[]], Read extends Term>(
  views: Views,
  read: (resource: ShapeOf<Views[number]>) => Read,
): Variant<Read> {
  return { types: typesOf(views), read: (resource) => read(views[0].open(resource) as ShapeOf<Views[number]>) };
}

/** A resource whose type is one of several. */
export class Resource {
  readonly [NODE]: Value;

  constructor(node: Value) {
    this[NODE] = node;
  }

  is(...views: View<unknown>[]): Condition {
    return new Condition({ kind: "isResource", of: this[NODE], ids: typesOf(views).map(toId) });
  }

  /** Reads it through the view, whatever its type. */
  as<Shape>(view: View<Shape>): Shape {
    return view.open(this[NODE]);
  }

  /** The value of the variant for its type, or absent. It has the fields and defaults of the first variant. */
  select<Read extends Term>(name: string, first: Variant<Read>, ...others: Variant<Term>[]): Read {
    const chosen = [first, ...others].reduceRight<Value>(
      (otherwise, { types, read }) => ({
        kind: "choose",
        condition: { kind: "isResource", of: this[NODE], ids: types.map(toId) },
        then: read(this[NODE])[NODE],
        otherwise,
      }),
      ABSENT,
    );
    return sameTypeAs(first.read(this[NODE]), chosen).named(name);
  }
}

export function view<Shape>(views: readonly View<unknown>[], build: (resource: Resource) => Shape): View<Shape> {
  return { types: typesOf(views), open: (resource) => build(new Resource(resource)) };
}

/** The same view, for some of its types. */
export function only<Shape>(whole: View<Shape>, ...views: View<unknown>[]): View<Shape> {
  return { types: typesOf(views), open: whole.open };
}

function typesOf(views: readonly View<unknown>[]): ResourceType[] {
  return [...new Set(views.flatMap(({ types }) => types))];
}

function toId({ apiVersion, kind }: ResourceId): ResourceId {
  return { apiVersion, kind };
}
