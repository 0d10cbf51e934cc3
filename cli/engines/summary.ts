/** A table of rules by engines: how many findings each pair agreed on. */
export class Summary {
  readonly #cells = new Map<string, Map<string, { agreed: number; disputed: number }>>();

  constructor(private readonly ruleIds: readonly string[]) {}

  /** Each finding starts with its rule's id and a space. */
  record(engine: string, found: readonly string[], expected: readonly string[]): void {
    const column = this.#cells.get(engine) ?? new Map();
    this.#cells.set(engine, column);
    const [inEngine, inReference] = [new Set(found), new Set(expected)];
    for (const finding of new Set([...found, ...expected])) {
      const [rule = ""] = finding.split(" ");
      const cell = column.get(rule) ?? { agreed: 0, disputed: 0 };
      cell[inEngine.has(finding) && inReference.has(finding) ? "agreed" : "disputed"]++;
      column.set(rule, cell);
    }
  }

  toString(): string {
    const engines = [...this.#cells.keys()];
    const width = Math.max("rules".length, ...this.ruleIds.map((id) => id.length));
    const row = (name: string, cells: readonly string[]): string =>
      [name.padEnd(width), ...cells.map((cell, index) => cell.padStart(engines[index]?.length ?? 0))].join("  ");
    const cellsOf = (id: string): string[] =>
      engines.map((engine) => {
        const cell = this.#cells.get(engine)?.get(id);
        return !cell ? "-" : cell.disputed > 0 ? `${cell.disputed} DIFFER` : String(cell.agreed);
      });
    const totals = [...this.#cells.values()].map(({ size }) => String(size));
    return [
      "\nFindings on which each engine agreed with the evaluator (-: the rule did not run there)",
      row("", engines),
      ...this.ruleIds.toSorted().map((id) => row(id, cellsOf(id))),
      `${row("rules", totals)}\n`,
    ].join("\n");
  }
}
