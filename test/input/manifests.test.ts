import { describe, expect, it } from "vitest";
import { indented } from "../text.ts";
import { header, only, read } from "./support.ts";

describe("finding resources", () => {
  it("reads a top-level array and lists within lists", () => {
    const pod = { apiVersion: "v1", kind: "Pod" };
    const { resources } = read(JSON.stringify([pod, { apiVersion: "v1", kind: "List", items: [pod, 1] }]), "all.json");
    expect(resources.map(({ object }) => object)).toEqual([pod, pod]);
  });

  it("keeps __proto__ as data, also through a merge and beside a placeholder", () => {
    const { object } = only(`${header}a: &a\n  __proto__: {polluted: 1}\nspec:\n  <<: *a\n  b: \${B}\n`);
    expect(Object.getOwnPropertyDescriptor(object.spec, "__proto__")?.value).toEqual({ polluted: 1 });
    expect(Object.getPrototypeOf(object.spec)).toBe(Object.prototype);
  });

  it("takes a dump from a cluster as having nothing left to fill in", () => {
    const dump = only(`${header}  uid: 1-2\n  resourceVersion: "7"\nspec:\n  role: \${ROLE}\n`);
    expect(dump).toMatchObject({ rendered: true, object: { spec: { role: "${ROLE}" } } });
  });

  it("finds Karpenter objects inside other things", () => {
    const inConfigMap = read(`apiVersion: v1\nkind: ConfigMap\ndata:\n  pool.yaml: |\n${indented(header)}`)
      .resources[1]!;
    expect(inConfigMap).toMatchObject({ partial: false, object: { kind: "NodePool" } });
    expect(inConfigMap.locate(["metadata", "name"])).toEqual({ line: 8, column: 7 });
    expect(only(`extraObjects:\n  -\n${indented(header)}    spec: {}\n`)).toMatchObject({ partial: true });
  });

  it("does not take a reference for an object", () => {
    const reference = "ref:\n  apiVersion: karpenter.k8s.aws/v1beta1\n  kind: EC2NodeClass\n  name: main\n";
    expect(read(reference).resources).toEqual([]);
  });
});

describe("what cannot be read", () => {
  it("names the line of a broken document and still reads the others", () => {
    const { resources, skipped } = read(`${header}---\n${header}spec: a: b\n---\n${header}`);
    expect(resources).toHaveLength(2);
    expect(skipped).toEqual([{ file: "pool.yaml", failed: true, reason: expect.stringMatching(/^line 10: /) }]);
  });

  it("points just after an unclosed quote, not at the end of the file", () => {
    const [skipped] = read(`${header}spec:\n  a: "open\n  b: 1\n  c: 2\n  d: 3\n`).skipped;
    expect(skipped!.reason).toBe("line 7: a quote or bracket above this line is not closed");
  });

  it("does not blame a loosely indented bracket for a later fault", () => {
    expect(read(`${header}a: [\nx]\nb: c: d\n`).skipped[0]!.reason).toMatch(/^line 7: /);
  });

  it("fails a broken manifest that only quotes a template", () => {
    expect(read(`${header}a: "{{ $labels.pod }}"\nb: 1\nc: d: e\n`).skipped).toMatchObject([{ failed: true }]);
  });

  it.each([
    ["```yaml\n" + header + "```\n", "Markdown fence"],
    [header.replace(": ", ":\u00a0"), "no-break space"],
    [`${header}<<<<<<< HEAD\nspec: 1\n=======\nspec: 2\n>>>>>>> main\n`, "merge conflict"],
  ])("names the slip in %j", (text, slip) => {
    expect(read(text).skipped).toMatchObject([{ failed: true, reason: expect.stringContaining(slip) }]);
  });

  it("says that kubectl drops what follows a document end marker", () => {
    expect(read(`${header}...\n${header}`).skipped[0]!.reason).toMatch(/^line 5: kubectl drops/);
  });

  it.each([
    ["kind: NodePool\nspec: {}\n", "the NodePool has no apiVersion"],
    ["apiVersion: karpenter.sh/v1\nspec: {}\n", "the object has no kind"],
    ["ApiVersion: karpenter.sh/v1\nKind: NodePool\nspec: {}\n", "the NodePool has no apiVersion and no kind"],
    ["kind: Deployment\nmetadata: {name: a}\nspec: {}\n", "the Deployment has no apiVersion"],
  ])("fails %j", (text, reason) => {
    expect(read(text).skipped).toEqual([{ file: "pool.yaml", failed: true, reason: `line 1: ${reason}` }]);
  });

  it.each([
    ["values.yaml", "kind: Deployment\nmetadata: {labels: {}}\n"],
    ["gem.yaml", "--- !ruby/object:Gem\nname: a\n"],
    ["limits.yaml", "most: .inf\n"],
    ["tsconfig.json", "{ // comment\n"],
    ["Makefile", "all:\n\techo a: b: c\n"],
    ["bootstrap.sh", "#!/bin/sh\n./bootstrap.sh --prefix=/usr\n"],
  ])("has nothing to say of %s in a folder", (path, text) => {
    expect(read(text, path, { discovered: true })).toMatchObject({ resources: [], skipped: [] });
  });

  it("fails a misspelt Karpenter kind, and lists one that may be new", () => {
    const reason = 'line 2: karpenter.sh/v1 has no known kind "Nodepool"; write NodePool';
    expect(read(header.replace("NodePool", "Nodepool")).skipped).toMatchObject([{ failed: true, reason }]);
    expect(read(header.replace("NodePool", "NodeFleet")).skipped).toMatchObject([{ failed: false }]);
  });

  it("remarks on a named file that holds nothing", () => {
    expect(read("replicas: 2\n").skipped).toMatchObject([
      { failed: false, reason: expect.stringContaining("holds no") },
    ]);
  });
});

describe("limits", () => {
  const nested = (levels: number) => `${header}spec: ${"[".repeat(levels - 1)}1${"]".repeat(levels - 1)}\n`;
  const chain = (length: number, link: (previous: string) => string) =>
    `${header}a0: &a0 [x]\n${Array.from({ length }, (_, n) => `a${n + 1}: &a${n + 1} ${link(`*a${n}`)}\n`).join("")}`;

  it("reads nesting up to the limit", () => {
    expect(read(nested(100)).skipped).toEqual([]);
  });

  it.each([
    ["nesting", nested(101), "nested deeper"],
    ["nesting that would overflow the stack", nested(100_000), "nested deeper"],
    ["nesting through aliases", chain(120, (alias) => `[${alias}]`), "nested deeper"],
    ["aliases that multiply", chain(30, (alias) => `[${alias}, ${alias}, ${alias}]`), "aliases expand"],
    ["a document of too many items", `${header}spec: [${"1,".repeat(3_000_000)}]`, "3,000,000"],
    ["a file that is too large", " ".repeat(64 * 1024 * 1024 + 1), "64 MiB"],
  ])("refuses %s", (_, text, reason) => {
    expect(read(text)).toMatchObject({
      resources: [],
      skipped: [{ failed: true, reason: expect.stringContaining(reason) }],
    });
  });
});
