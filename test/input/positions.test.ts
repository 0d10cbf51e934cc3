import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { header, only, read, textAt } from "./support.ts";

describe("locate", () => {
  const pool = only(
    `# comment\n${header}base: &base\n  effect: NoSchedule\n  key: old\nspec:\n  "quoted": &text hello\n  alias: *text\n  twice: 1\n  twice: 2\n  taints:\n    - <<: *base\n      key: new\n    - [a, "b"]\n`,
  );

  it.each([
    [[], "apiVersion: karpenter.sh/v1"],
    [["metadata", "name"], "name: main"],
    [["spec", "quoted"], '"quoted": &text hello'],
    [["spec", "alias"], "alias: *text"],
    [["spec", "twice"], "twice: 2"],
    [["spec", "taints", 0], "<<: *base"],
    [["spec", "taints", 0, "key"], "key: new"],
    [["spec", "taints", 0, "effect"], "effect: NoSchedule"],
    [["spec", "taints", 1, 1], '"b"]'],
    [["spec", "taints", 7, "absent"], "taints:"],
    [["spec", "constructor"], "spec:"],
  ])("finds %j", (path, text) => {
    expect(textAt(pool, path)).toBe(text);
  });

  it("follows an alias into the text of its anchor", () => {
    expect(textAt(pool, ["spec", "alias"], "llo")).toBe("llo");
  });

  it.each([
    ["literal", "|\n  one\n\n    two HERE\n"],
    ["literal with an indentation indicator", "|2-\n     one\n  HERE\n"],
    ["folded", ">\n  one\n  two\n\n    deeper\n  HERE\n"],
    ["plain", "one  \n  two\n\n  HERE"],
    ["single-quoted", "'it''s\n  ''HERE\n  '"],
    ["double-quoted", '"\\t\\x41\\u00e9\\U0001F600\\" \\\n  \\ two\\n\n\n  HERE\n  "'],
    ["double-quoted and not indented", '"one\ntwo HERE\n"'],
  ])("is exact in a %s scalar, with any line ending", (_, scalar) => {
    for (const ending of ["\n", "\r\n", "\r"]) {
      const resource = only(`${header}spec: ${scalar}`.replaceAll("\n", ending));
      expect(textAt(resource, ["spec"], "HERE")).toBe("HERE");
    }
  });

  it("is exact in whatever style a writer chooses", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab  \n\n\t'\"\\:#é😀\x07"), maxLength: 60 });
    const style = fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_LITERAL", "BLOCK_FOLDED");
    const property = fc.property(text, text, style, (before, after, defaultStringType) => {
      const options = { defaultStringType, defaultKeyType: "PLAIN", lineWidth: 20, minContentWidth: 5 } as const;
      const resource = only(header + stringify({ spec: { text: `x${before}Z${after}x` } }, options));
      expect(textAt(resource, ["spec", "text"], "Z")).toMatch(/^Z/);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("counts from the top of the file in later documents, lists and JSON streams", () => {
    const list = `${header}---\nkind: List\napiVersion: v1\nitems:\n- {apiVersion: v1, kind: Pod}\n`;
    expect(read(list).resources[1]!.locate(["kind"])).toEqual({ line: 9, column: 20 });
    const json = '{"apiVersion": "v1",\n "kind": "Pod"}';
    expect(read(json + json, "a.json").resources[1]!.locate(["apiVersion"])).toEqual({ line: 2, column: 17 });
  });

  it("still answers after more documents were asked about than are remembered", () => {
    const { resources } = read(`${header}---\n`.repeat(30));
    const lines = [...resources, ...resources].map((resource) => resource.locate(["kind"]).line);
    expect(lines).toEqual(Array.from({ length: 60 }, (_, index) => (index % 30) * 5 + 2));
  });
});
