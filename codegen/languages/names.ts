/** Hands out identifiers, each once. */
export class Names {
  readonly #taken: Set<string>;

  constructor(reserved: Iterable<string> = []) {
    this.#taken = new Set(reserved);
  }

  /** The hint in snake_case, with a number if that is taken. A loop variable's `#depth` is dropped. */
  fresh(hint: string): string {
    const stem = snakeCase(hint.replace(/#\d+$/, ""));
    let name = stem;
    for (let count = 2; this.#taken.has(name); count++) name = `${stem}_${count}`;
    this.#taken.add(name);
    return name;
  }
}

function snakeCase(text: string): string {
  const words = text
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return (words ?? ["value"]).join("_").replace(/^\d/, "n$&");
}
