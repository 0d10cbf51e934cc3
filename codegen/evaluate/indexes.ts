// Finds the few objects that can pass a join's test, so that a join costs far less than every pair.
import { isMap, Unknown, type DataMap } from "../ir/data.ts";
import type { Condition, Node, Value } from "../ir/nodes.ts";
import { freeVariables, isJoin } from "../ir/traverse.ts";
import { compileValue } from "./closures.ts";
import { createContext, slotOf, type Closure, type Context, type Result } from "./context.ts";

/** A part of the test that ties a value of the looped-over object to one that is fixed during the loop. */
export interface Tie {
  readonly own: Value;
  readonly outer: Value;
  /** `within`: every entry of the object's map is in the outer one. `holds`: the reverse. */
  readonly relation: "equals" | "within" | "holds";
}

export function tiesIn(test: Condition, item: string): Tie[] {
  if (test.kind === "all") return test.conditions.flatMap((part) => tiesIn(part, item));
  if (test.kind === "named" || test.kind === "located") return tiesIn(test.condition, item);
  const isOwn = (node: Node): boolean => [...freeVariables(node)].join() === item && !isJoin(node);
  const tie = (own: Value, outer: Value, relation: Tie["relation"]): Tie[] =>
    isOwn(own) && !freeVariables(outer).has(item) ? [{ own, outer, relation }] : [];

  if (test.kind === "equals") return [...tie(test.left, test.right, "equals"), ...tie(test.right, test.left, "equals")];
  const inclusion = asInclusion(test);
  if (!inclusion) return [];
  return [...tie(inclusion.part, inclusion.whole, "within"), ...tie(inclusion.whole, inclusion.part, "holds")];
}

/** Recognises `part.every((key, value) => whole.get(key).equals(value))`, which is how labels are selected. */
function asInclusion(test: Condition): { part: Value; whole: Value } | undefined {
  if (test.kind !== "not" || test.condition.kind !== "some") return undefined;
  const { of, key, item, condition } = test.condition;
  if (key === undefined || condition.kind !== "not" || condition.condition.kind !== "equals") return undefined;
  const { left, right } = condition.condition;
  const is = (value: Value, name: string): boolean => value.kind === "variable" && value.name === name;
  if (left.kind !== "lookup" || !is(left.key, key) || !is(right, item)) return undefined;
  return [key, item].some((name) => freeVariables(left.of).has(name)) ? undefined : { part: of, whole: left.of };
}

/** What a value is filed under, or nothing if an unknown value keeps us from saying. */
function keysOf(value: Result, { relation }: Tie): string[] | undefined {
  if (value instanceof Unknown) return undefined;
  if (relation === "equals") return [String(JSON.stringify(value))];
  const entries = Object.entries(isMap(value) ? value : {}).filter(([, member]) => member !== null);
  return entries.some(([, member]) => member instanceof Unknown)
    ? undefined
    : entries.map((entry) => JSON.stringify(entry));
}

export class Index<Member extends { readonly object: DataMap }> {
  readonly #filed = new Map<string, Member[]>();
  /** Those that pass or may pass whatever is asked. */
  readonly #always: Member[] = [];
  readonly #readOuter: Closure<Result>;

  constructor(
    private readonly tie: Tie,
    item: string,
    members: readonly Member[],
  ) {
    this.#readOuter = compileValue(tie.outer);
    const read = compileValue(tie.own);
    const keyed = members.map((member) => {
      const context = createContext(member);
      context.variables[slotOf(item)] = member.object;
      return { member, keys: keysOf(read(context), tie) };
    });
    const uses = new Map<string, number>();
    for (const key of keyed.flatMap(({ keys }) => keys ?? [])) uses.set(key, (uses.get(key) ?? 0) + 1);

    for (const { member, keys } of keyed) {
      if (!keys || (tie.relation === "within" && keys.length === 0)) this.#always.push(member);
      // A map that must lie within another is found through any one of its entries, so the rarest serves best.
      const rarestFirst = (keys ?? []).toSorted((left, right) => (uses.get(left) ?? 0) - (uses.get(right) ?? 0));
      for (const key of tie.relation === "within" ? rarestFirst.slice(0, 1) : rarestFirst) {
        if (!this.#filed.has(key)) this.#filed.set(key, []);
        this.#filed.get(key)?.push(member);
      }
    }
  }

  /** Lists that between them hold every member that can pass, or nothing if the index cannot help. */
  lookUp(context: Context): (readonly Member[])[] | undefined {
    const lists = keysOf(this.#readOuter(context), this.tie)?.map((key) => this.#filed.get(key) ?? []);
    if (!lists || this.tie.relation !== "holds") return lists && [this.#always, ...lists];
    const [shortest] = lists.toSorted((left, right) => left.length - right.length);
    return shortest && [this.#always, shortest];
  }
}
