// What is known of a shell at one point of a script.
import type * as bash from "unbash";
import { unknown } from "../masked.ts";
import { Traced } from "../traced.ts";

type Variables = Map<string, readonly Traced[]>;

/** The value that a variable has whichever way the script went. Where some ways add to it, the addition is unknown. */
function agreed(name: string, ways: readonly (readonly Traced[] | undefined)[]): readonly Traced[] | undefined {
  const [first] = ways;
  if (ways.every((values) => values === first)) return first;
  const values = ways.flatMap((way) => (way?.length === 1 ? way : []));
  const [shortest] = values.toSorted((left, right) => left.text.length - right.text.length);
  if (!shortest || values.length < ways.length || !values.every(({ text }) => text.startsWith(shortest.text))) return;
  const additions = values.map(({ text }) => text.slice(shortest.text.length)).filter(Boolean);
  if (additions.length === 0) return [shortest];
  const addition = (additions.every((text) => /^\s/.test(text)) ? " " : "") + unknown(name);
  return [Traced.join([shortest, shortest.yielding(addition)])];
}

export class State {
  /** A variable that is not here has an unknown value. The arguments are the array `@`. */
  variables: Variables = new Map();
  exported = new Set<string>();
  functions = new Map<string, { readonly definition: bash.Function; readonly source: Traced; isCalled?: boolean }>();
  /** The script gets here, unless it fails. */
  isCertain = true;
  /** Why the following commands do not run. */
  left?: "return" | "exit" | "failure";
  /** Some way through the script has exited without a failure. */
  mayHaveExited = false;

  copy(): State {
    const { variables, exported, functions } = this;
    const collections = { variables: new Map(variables), exported: new Set(exported), functions: new Map(functions) };
    return Object.assign(new State(), this, collections);
  }

  /** That of a program which this shell starts. */
  child(): State {
    const variables = new Map([...this.variables].filter(([name]) => this.exported.has(name)));
    return Object.assign(new State(), { variables, exported: new Set(variables.keys()), isCertain: this.isCertain });
  }

  valuesOf(name: string): readonly Traced[] | undefined {
    if (name === "*") return this.variables.get("@");
    if (!/^[1-9]\d*$/.test(name)) return this.variables.get(name);
    const given = this.variables.get("@");
    return given && [given[Number(name) - 1] ?? new Traced("")];
  }

  set(name: string, values: readonly Traced[] | undefined): void {
    if (values) this.variables.set(name, values);
    else this.variables.delete(name);
  }

  /** Goes on after one of the ways has been taken. Each started from a copy of this state. */
  join(ways: readonly State[]): void {
    const going = ways.filter(({ left }) => left === undefined);
    this.mayHaveExited ||= ways.some(({ left, mayHaveExited }) => mayHaveExited || left === "exit");
    this.isCertain &&= !this.mayHaveExited && ways.every(({ left }) => left !== "return");
    if (going.length === 0) this.left = ways.find(({ left }) => left === "return")?.left ?? ways[0]?.left;
    const names = [...(going[0] ?? this).variables.keys()];
    const values = names.map((name) => going.map(({ variables }) => variables.get(name)));
    this.variables = new Map();
    for (const [index, name] of names.entries()) this.set(name, agreed(name, values[index] ?? []));
    this.exported = new Set(going.flatMap(({ exported }) => [...exported]));
    this.functions = new Map(going.flatMap(({ functions }) => [...functions]));
  }
}
