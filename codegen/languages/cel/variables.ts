import type { Node, Value } from "../../ir/nodes.ts";
import { identityOf } from "../../ir/traverse.ts";
import { hintFor } from "../hints.ts";
import type { Names } from "../names.ts";

export interface CelVariable {
  readonly name: string;
  readonly expression: string;
  readonly description?: string;
}

/** The name under which the engine holds the resource. */
export type Subject = "object" | "oldObject";

/** Which of the values that depend on the resource alone get a variable, and what comes before its name. */
export interface Hoisting {
  readonly prefix: string;
  isWorthIt(value: Value): boolean;
}

/** Starting to evaluate a variable takes the API server longer than measuring a text does. */
export const AS_POLICY_VARIABLES: Hoisting = {
  prefix: "variables.",
  isWorthIt: (value) =>
    value.kind === "convert" ? value.to !== "length" : value.kind !== "literal" && value.kind !== "variable",
};

/** A policy's variables: one for each node and subject. */
export class Variables {
  readonly #byKey = new Map<string, CelVariable>();

  /** `prefix` comes before a name where it is read. */
  constructor(
    private readonly names: Names,
    private readonly prefix: string,
  ) {}

  /** Each after the ones that it uses. */
  get all(): CelVariable[] {
    return [...this.#byKey.values()];
  }

  has(subject: Subject, node: Node): boolean {
    return this.#byKey.has(keyOf(subject, node));
  }

  /** Defines the node's variable unless it exists, and returns what reads it. */
  define(subject: Subject, node: Node, print: () => string): string {
    let variable = this.#byKey.get(keyOf(subject, node));
    if (!variable) {
      const description = "label" in node && subject === "object" ? node.label.description : undefined;
      const hints = [0, 1, 2].map((detail) => `${subject === "object" ? "" : "old "}${hintFor(node, detail)}`);
      // Named before the variables that it uses, which would otherwise take its name.
      const name = this.names.fresh(...hints);
      variable = { name, expression: print(), description };
      this.#byKey.set(keyOf(subject, node), variable);
    }
    return this.prefix + variable.name;
  }
}

function keyOf(subject: Subject, node: Node): string {
  return `${subject} ${identityOf(node)}`;
}
