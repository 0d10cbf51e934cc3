import type { Label, Node } from "../../ir/nodes.ts";
import { isCondition } from "../../ir/traverse.ts";
import { hintFor } from "../hints.ts";
import { Names } from "../names.ts";

export interface Helper {
  readonly name: string;
  readonly text: string;
}

const MOST_NAMED_OPTIONS = 3;

/** A named node may be both a rule, for the input, and a function, for other objects. */
export function labelOf(node: Node, owner: string, isFunction: boolean): Label {
  if ("label" in node) {
    const suffix = isCondition(node) ? " for" : " of";
    return { ...node.label, name: node.label.name + (isFunction ? suffix : "") };
  }
  const options = node.kind === "any" && node.conditions.length <= MOST_NAMED_OPTIONS ? node.conditions : [node];
  return {
    name: options.every((option) => "label" in option)
      ? options.map((option) => hintFor(option)).join(" or ")
      : `${owner} ${hintFor(node)}`,
  };
}

/** The helpers of one package, and which of them calls which. */
export class Helpers {
  readonly #names: Names;
  readonly #byKey = new Map<string, Helper>();
  readonly #callees = new Map<Helper, Set<Helper>>();
  #calls = new Set<Helper>();
  #named = 0;

  constructor(
    reserved: readonly string[],
    private readonly hasShortNames = false,
  ) {
    this.#names = new Names(reserved);
  }

  freshName(hint: string): string {
    return `_${this.#names.fresh(this.hasShortNames ? `h${this.#named++}` : hint)}`;
  }

  /** Those that `print` uses, and all that they use in turn, callers first. */
  neededBy(print: () => void): Helper[] {
    const needed = (this.#calls = new Set<Helper>());
    print();
    for (const helper of needed) for (const callee of this.#callees.get(helper) ?? []) needed.add(callee);
    return [...needed];
  }

  /** Creates the helper unless it exists, and returns its name. */
  use(key: string, create: () => Helper): string {
    const callers = this.#calls;
    let helper = this.#byKey.get(key);
    if (!helper) {
      this.#calls = new Set();
      helper = create();
      this.#callees.set(helper, this.#calls);
      this.#byKey.set(key, helper);
    }
    this.#calls = callers.add(helper);
    return helper.name;
  }
}
