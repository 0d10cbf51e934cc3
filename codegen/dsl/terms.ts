// Typed stand-ins for the values of a resource. Their methods build IR; nothing is evaluated here.
import type { Json } from "../ir/data.ts";
import type { Fields, ListModel, MapModel, Model, ObjectModel } from "../ir/model.ts";
import { TRUE, type Conversion, type Loop, type NodeOf, type ScalarType, type Value } from "../ir/nodes.ts";
import { Condition, NODE, not, toConditionNode, type ConditionLike, type HasValue } from "./conditions.ts";
import { withLoop } from "./loops.ts";
import { findable, HOLE, toPattern, withPattern, type Fragment, type PatternLike } from "./patterns.ts";

export const MODEL: unique symbol = Symbol.for("karplint.model");

export type Struct<Members extends Fields> = Term & { readonly [Name in keyof Members]: TermOf<Members[Name]> };

export type TermOf<Described extends Model> =
  Described extends ObjectModel<infer Members>
    ? Struct<Members>
    : Described extends ListModel<infer Item>
      ? List<TermOf<Item>>
      : Described extends MapModel<infer Item>
        ? Dictionary<TermOf<Item>>
        : ScalarTerms[Described["type"] & keyof ScalarTerms];

interface ScalarTerms {
  string: Text;
  integer: Numeric;
  number: Numeric;
  boolean: Flag;
  intOrString: IntOrString;
}

const STRING: Model = { type: "string" };
const NUMBER: Model = { type: "number" };

export function toValue(operand: HasValue | Json): Value {
  const isTerm = typeof operand === "object" && operand !== null && NODE in operand;
  return isTerm ? (operand as HasValue)[NODE] : { kind: "literal", value: operand as Json };
}

export class Term {
  readonly [NODE]: Value;
  readonly [MODEL]: Model;

  constructor(node: Value, described: Model) {
    this[NODE] = node;
    this[MODEL] = described;
  }

  isPresent(): Condition {
    return new Condition({ kind: "is", of: this[NODE], type: "present" });
  }

  isAbsent(): Condition {
    return not(this.isPresent());
  }

  orElse(fallback: this | Json): this {
    return sameTypeAs(this, { kind: "orElse", of: this[NODE], fallback: toValue(fallback) });
  }

  /** This value where the condition holds, and absent elsewhere. */
  onlyIf(condition: ConditionLike): this {
    const otherwise = toValue(null);
    return sameTypeAs(this, { kind: "choose", condition: toConditionNode(condition), then: this[NODE], otherwise });
  }

  /** Makes it a helper of this snake_case name in generated code. */
  named(name: string, description?: string): this {
    return sameTypeAs(this, { kind: "namedValue", label: { name, description }, of: this[NODE] });
  }
}

function equality(type: ScalarType, left: Term, right: HasValue | Json): Condition {
  return new Condition({ kind: "equals", type, left: left[NODE], right: toValue(right) });
}

function converted(term: Term, to: Conversion): Numeric {
  return new Numeric({ kind: "convert", of: term[NODE], to }, NUMBER);
}

export class Flag extends Term {
  equals(other: Flag | boolean): Condition {
    return equality("boolean", this, other);
  }
}

export class Numeric extends Term {
  equals(other: Numeric | number): Condition {
    return equality("number", this, other);
  }

  lessThan(other: Numeric | number): Condition {
    return this.#order("<", other);
  }

  atMost(other: Numeric | number): Condition {
    return this.#order("<=", other);
  }

  greaterThan(other: Numeric | number): Condition {
    return this.#order(">", other);
  }

  atLeast(other: Numeric | number): Condition {
    return this.#order(">=", other);
  }

  plus(other: Numeric | number): Numeric {
    return this.#arithmetic("+", other);
  }

  minus(other: Numeric | number): Numeric {
    return this.#arithmetic("-", other);
  }

  times(other: Numeric | number): Numeric {
    return this.#arithmetic("*", other);
  }

  #order(operator: NodeOf<"order">["operator"], other: Numeric | number): Condition {
    return new Condition({ kind: "order", operator, left: this[NODE], right: toValue(other) });
  }

  #arithmetic(operator: NodeOf<"arithmetic">["operator"], other: Numeric | number): Numeric {
    return new Numeric({ kind: "arithmetic", operator, left: this[NODE], right: toValue(other) }, NUMBER);
  }
}

export class Text extends Term {
  equals(other: Text | string): Condition {
    return equality("string", this, other);
  }

  isOneOf(options: readonly string[]): Condition {
    return new Condition({ kind: "oneOf", of: this[NODE], options });
  }

  startsWith(part: Text | string): Condition {
    return this.#substring("startsWith", part);
  }

  endsWith(part: Text | string): Condition {
    return this.#substring("endsWith", part);
  }

  contains(part: Text | string): Condition {
    return this.#substring("contains", part);
  }

  /** Anywhere in the text, unless the pattern is anchored. */
  matches(pattern: PatternLike): Condition {
    return new Condition(withPattern({ kind: "matches", of: this[NODE] } as const, pattern));
  }

  /** With a pattern that holds another value's text, taken literally. */
  matchesWith(value: Text, around: (text: Fragment) => PatternLike): Condition {
    return new Condition(withPattern({ kind: "matches", of: this[NODE], hole: value[NODE] } as const, around(HOLE)));
  }

  /** The longest run of a class of characters after `before`, which must match at the start of the text. */
  capture(before: PatternLike, characters: PatternLike): Text {
    const run = toPattern(characters);
    if (run.kind !== "set") throw new Error("capture() takes a class of characters, such as /[a-z]/");
    return new Text({ kind: "capture", of: this[NODE], before: toPattern(before), run }, STRING);
  }

  /** The matches that do not overlap, from left to right. */
  findAll(source: PatternLike): List<Text> {
    const node = withPattern({ kind: "findAll", of: this[NODE] } as const, findable(source));
    return new List(node, { type: "list", items: STRING });
  }

  /** In code points. */
  length(): Numeric {
    return converted(this, "length");
  }

  /** In UTF-8. */
  byteLength(): Numeric {
    return converted(this, "byteLength");
  }

  asInteger(): Numeric {
    return converted(this, "integer");
  }

  /** A Go duration in milliseconds. Other text, such as `Never`, is absent. */
  asDuration(): Numeric {
    return converted(this, "milliseconds");
  }

  /** A Kubernetes quantity in whole units: cores or bytes. */
  asQuantity(): Numeric {
    return converted(this, "quantity");
  }

  #substring(test: NodeOf<"substring">["test"], part: Text | string): Condition {
    return new Condition({ kind: "substring", test, of: this[NODE], part: toValue(part) });
  }
}

export class IntOrString extends Term {
  equals(other: string | number): Condition {
    return equality(typeof other === "string" ? "string" : "number", this, other);
  }

  asText(): Text {
    return new Text(this[NODE], STRING);
  }

  asNumber(): Numeric {
    return new Numeric(this[NODE], NUMBER);
  }

  asQuantity(): Numeric {
    return converted(this, "quantity");
  }
}

/** Lists and maps: `Args` is what the callbacks get for each member. */
export abstract class Collection<Args extends unknown[]> extends Term {
  protected abstract loop<Result>(body: (loop: Loop, ...args: Args) => Result): Result;

  some(test: (...args: Args) => ConditionLike): Condition {
    return this.loop(
      (loop, ...args) => new Condition({ kind: "some", ...loop, condition: toConditionNode(test(...args)) }),
    );
  }

  /** True as well when there are no members. */
  every(test: (...args: Args) => ConditionLike): Condition {
    return not(this.some((...args) => not(test(...args))));
  }

  hasMembers(): Condition {
    return this.some(() => true);
  }

  count(test?: (...args: Args) => ConditionLike): Numeric {
    return this.sum(() => 1, test);
  }

  /** Absent terms add nothing. */
  sum(term: (...args: Args) => Numeric | number, test?: (...args: Args) => ConditionLike): Numeric {
    return this.loop((loop, ...args) => {
      const where = test ? toConditionNode(test(...args)) : TRUE;
      return new Numeric({ kind: "sum", ...loop, where, term: toValue(term(...args)) }, NUMBER);
    });
  }
}

export class List<Item extends Term> extends Collection<[item: Item]> {
  protected loop<Result>(body: (loop: Loop, item: Item) => Result): Result {
    const { items } = this[MODEL] as ListModel;
    return withLoop(this[NODE], "list", (loop) => body(loop, createTerm(items, variable(loop.item)) as Item));
  }
}

export class Dictionary<Item extends Term> extends Collection<[key: Text, value: Item]> {
  get(key: Text | string): Item {
    const of = this[NODE];
    const node: Value = typeof key === "string" ? { kind: "field", of, key } : { kind: "lookup", of, key: key[NODE] };
    return createTerm((this[MODEL] as MapModel).values, node) as Item;
  }

  has(key: Text | string): Condition {
    return this.get(key).isPresent();
  }

  protected loop<Result>(body: (loop: Loop, key: Text, value: Item) => Result): Result {
    const { values } = this[MODEL] as MapModel;
    return withLoop(this[NODE], "map", (loop) =>
      body(loop, new Text(variable(loop.key ?? ""), STRING), createTerm(values, variable(loop.item)) as Item),
    );
  }
}

function variable(name: string): Value {
  return { kind: "variable", name };
}

export function sameTypeAs<Like extends Term>(like: Like, node: Value): Like {
  return createTerm(like[MODEL], node) as Like;
}

const TERM_CLASSES = {
  string: Text,
  integer: Numeric,
  number: Numeric,
  boolean: Flag,
  intOrString: IntOrString,
  list: List,
  map: Dictionary,
};

export function createTerm(described: Model, node: Value): Term {
  if (described.type !== "object") return new TERM_CLASSES[described.type](node, described);
  const fields = new Map<string | symbol, Term>();
  return new Proxy(new Term(node, described), {
    get(term, key, receiver): unknown {
      const member = typeof key === "string" && Object.hasOwn(described.fields, key) && described.fields[key];
      if (!member) return Reflect.get(term, key, receiver);
      if (!fields.has(key)) {
        const field = createTerm(member, { kind: "field", of: node, key });
        fields.set(key, member.default === undefined ? field : field.orElse(member.default));
      }
      return fields.get(key);
    },
  });
}
