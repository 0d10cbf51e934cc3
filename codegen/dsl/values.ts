import type { NativeFunction } from "../ir/nodes.ts";
import { Condition, NODE, toConditionNode, type ConditionLike } from "./conditions.ts";
import { model } from "./model.ts";
import { List, Numeric, sameTypeAs, Text, toValue, type Term } from "./terms.ts";

export function text(value: string): Text {
  return new Text(toValue(value), model.string());
}

export function number(value: number): Numeric {
  return new Numeric(toValue(value), model.number());
}

export function texts(values: readonly string[]): List<Text> {
  return new List(toValue(values), model.list(model.string()));
}

/** The table's entry for the key, or absent. */
export function lookUp(table: Readonly<Record<string, string>>, key: Text): Text {
  return new Text({ kind: "lookup", of: toValue(table), key: key[NODE] }, model.string());
}

export function choose<Chosen extends Term>(condition: ConditionLike, then: Chosen, otherwise: Chosen): Chosen {
  const node = { condition: toConditionNode(condition), then: then[NODE], otherwise: otherwise[NODE] };
  return sameTypeAs(then, { kind: "choose", ...node });
}

/** Durations are in milliseconds. */
export const seconds = (count: number): number => count * 1000;
export const minutes = (count: number): number => seconds(count * 60);
export const hours = (count: number): number => minutes(count * 60);

/**
 * The last resort: a pure function that only the checker has, so the rule reaches no other engine.
 * `needs` completes the sentence "It needs …", as in "a TOML parser".
 */
export function native(needs: string, args: readonly Term[], run: NativeFunction): Condition {
  return new Condition({ kind: "native", needs, run, args: args.map((arg) => arg[NODE]) });
}
