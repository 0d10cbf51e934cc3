import { RESOURCE } from "../../ir/nodes.ts";
import { Names } from "../names.ts";
import { KEYWORDS } from "./syntax.ts";

/** The statements of one Rego body, with the variables in scope. */
export class Body {
  readonly statements: string[] = [];
  /** The variables that range over related objects. */
  readonly others: string[] = [];
  readonly #names: Names;
  readonly #variables: Map<string, string>;
  readonly #bound = new Map<string, string>();

  /** `subject` is the term that stands for the resource, if no variable does. */
  constructor(parameters: readonly string[], subject?: string) {
    this.#names = new Names([...KEYWORDS, "deny", "warn", "findings", "violation", "message"]);
    this.#variables = new Map(parameters.map((parameter) => [parameter, this.#names.fresh(parameter)]));
    if (subject !== undefined) this.#variables.set(RESOURCE.name, subject);
  }

  variable(name: string): string {
    const printed = this.#variables.get(name);
    if (printed === undefined) throw new Error("a value from inside a loop is used outside it");
    return printed;
  }

  add(statement: string): void {
    if (!this.statements.includes(statement)) this.statements.push(statement);
  }

  /** A variable that holds the term, so that it is worked out once. */
  bind(hint: string, term: string): string {
    const known = this.#bound.get(term);
    if (known) return known;
    const name = this.#names.fresh(hint);
    this.#bound.set(term, name);
    this.statements.push(`${name} := ${term}`);
    return name;
  }

  /** Runs `print` with these variables declared, and afterwards restores any that they hid. */
  declaring<Result>(names: readonly string[], print: () => Result): Result {
    const outer = new Map(this.#variables);
    for (const name of names) this.#variables.set(name, this.#names.fresh(name));
    const result = print();
    for (const [name, printed] of outer) this.#variables.set(name, printed);
    return result;
  }
}
