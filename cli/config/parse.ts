import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document, type Pair } from "yaml";
import { Refusal } from "../refusal.ts";
import { oneOf, PRESET_NAMES, RULE_LEVELS, type Config } from "./config.ts";
import { karpenterVersion, kubernetesVersion } from "./versions.ts";

/** Reads nodes, and gathers every complaint with its position. */
class Reader {
  readonly problems: string[] = [];
  /** Undefined while any id may turn out to be a rule's. */
  ruleIds: readonly string[] | undefined;
  readonly document: Document;
  private readonly lines = new LineCounter();

  constructor(
    private readonly path: string,
    private readonly text: string,
  ) {
    // Every scalar is read as written: as a number, version 1.10 would be 1.1.
    this.document = parseDocument(text, { schema: "failsafe", lineCounter: this.lines, prettyErrors: false });
    for (const { code, message, pos } of [...this.document.errors, ...this.document.warnings]) {
      this.complain(pos[0], code === "MULTIPLE_DOCS" ? "the configuration must be one YAML document." : message);
    }
  }

  private complain(offset: number, message: string): void {
    const { line, col } = this.lines.linePos(offset);
    // Path patterns start with what YAML takes for an alias or a tag.
    const cause = /[*!]/.test(this.text.charAt(offset)) ? "put a value that starts with * or ! in quotes." : message;
    this.problems.push(`${this.path}:${line}:${col}: ${cause}`);
  }

  private reject(node: unknown, message: string): void {
    this.complain((isNode(node) && node.range?.[0]) || 0, message);
  }

  private resolve(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }

  /** As a key is left when all that was under it is commented out. */
  private isEmpty(node: unknown): boolean {
    return node === null || (isScalar(node) && ["", "~", "null"].includes(String(node.value)));
  }

  scalar<Value>(written: unknown, read: (text: string) => Value): Value | undefined {
    const node = this.resolve(written);
    try {
      if (!isScalar(node)) throw new Refusal("expected a single value.");
      return read(String(node.value));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.reject(written, error.message);
      return undefined;
    }
  }

  pairs(written: unknown, expected: string): readonly Pair[] {
    const node = this.resolve(written);
    if (isMap(node)) return node.items;
    if (!this.isEmpty(node)) this.reject(written, `expected ${expected}.`);
    return [];
  }

  items(written: unknown, expected: string): readonly unknown[] {
    const node = this.resolve(written);
    if (isSeq(node)) return node.items;
    if (!this.isEmpty(node)) this.reject(written, `expected ${expected}.`);
    return [];
  }
}

function readRules(node: unknown, reader: Reader): Config["rules"] {
  const entries = reader.pairs(node, "a severity for each rule, such as `ami-alias-latest: off`").flatMap((pair) => {
    const id = reader.scalar(pair.key, (word) => oneOf("rule", word, reader.ruleIds ?? [word]));
    const level = reader.scalar(pair.value, (word) => oneOf("severity", word, RULE_LEVELS));
    return id && level ? [[id, level] as const] : [];
  });
  return Object.fromEntries(entries);
}

function pathPattern(written: string): string {
  if (written.trim() === "") throw new Refusal("the pattern is empty.");
  if (written.split("/").includes("..")) throw new Refusal("a pattern cannot reach above the configuration's folder.");
  return written;
}

function rulePattern(written: string): string {
  if (written.trim() === "") throw new Refusal("the path is empty.");
  if (written.startsWith("!")) throw new Refusal("a path cannot be negated. Turn the rule off under `rules`.");
  return written;
}

const SETTINGS: { readonly [Key in keyof Config]-?: (node: unknown, reader: Reader) => Config[Key] } = {
  karpenterVersion: (node, reader) => reader.scalar(node, karpenterVersion),
  kubernetesVersion: (node, reader) => reader.scalar(node, kubernetesVersion),
  preset: (node, reader) => reader.scalar(node, (word) => oneOf("preset", word, PRESET_NAMES)),
  rules: readRules,
  ruleFiles: (node, reader) =>
    reader.items(node, "a list of paths, such as `[rules/]`").flatMap((item) => reader.scalar(item, rulePattern) ?? []),
  exclude: (node, reader) =>
    reader
      .items(node, "a list of paths, such as `[vendor/]`")
      .flatMap((item) => reader.scalar(item, pathPattern) ?? []),
};

/**
 * Throws a refusal that has a line for each mistake. Any rule id passes without `builtInIds`, and also in a file that
 * names rule files, until their `ownIds` are given.
 */
export function parseConfig(
  path: string,
  text: string,
  builtInIds?: readonly string[],
  ownIds?: readonly string[],
): Config {
  const reader = new Reader(path, text);
  const awaitsIds = ownIds === undefined && reader.document.has("ruleFiles");
  reader.ruleIds = awaitsIds ? undefined : builtInIds?.concat(ownIds ?? []);
  const keys = Object.keys(SETTINGS) as (keyof Config)[];
  const pairs =
    reader.problems.length > 0 ? [] : reader.pairs(reader.document.contents, "settings such as `preset: all`");
  const entries = pairs.flatMap(({ key, value }) => {
    // `$schema` is for editors.
    const setting = reader.scalar(key, (word) => (word === "$schema" ? undefined : oneOf("setting", word, keys)));
    return setting ? [[setting, SETTINGS[setting](value, reader)] as const] : [];
  });
  if (reader.problems.length > 0) throw new Refusal(reader.problems.join("\n"));
  return Object.fromEntries(entries);
}
