// kubectl is the reference for what a manifest means, so every text here is read by both.
import fc from "fast-check";
import { expect, it } from "vitest";
import { withFiles } from "../../cli/engines/files.ts";
import { runProgram } from "../../cli/engines/process.ts";
import { describeWith } from "../engines/requirements.ts";
import { header, read } from "./support.ts";

async function kubectl(text: string) {
  return withFiles({ "input.yaml": text, kubeconfig: "apiVersion: v1\nkind: Config\n" }, async (cwd) => {
    const args = [
      "--kubeconfig=kubeconfig",
      "annotate",
      "--local",
      "--filename=input.yaml",
      "unused-",
      "--output=json",
    ];
    const { exitCode, stdout } = await runProgram("kubectl", args, { cwd, exitCodes: [0, 1] });
    const objects = stdout.split(/^(?=\{)/m).filter((json) => json !== "");
    return { failed: exitCode === 1, objects: objects.map((json) => essence(JSON.parse(json))) };
  });
}

/** Without the metadata, which `annotate` changes. */
function essence({ apiVersion, kind, spec }: Record<string, unknown>) {
  return { apiVersion, kind, spec };
}

async function expectSameObjects(text: string) {
  const theirs = await kubectl(text);
  expect(theirs.failed).toBe(false);
  expect(theirs.objects).not.toEqual([]);
  const { resources, skipped } = read(text);
  expect(skipped).toEqual([]);
  expect(resources.map(({ object }) => essence(object))).toEqual(theirs.objects);
}

const json = '{"apiVersion": "v1", "kind": "Pod", "spec": {"a": "}\\"{", "b": "\\u00e9"}}';
const scalars = `yes No ON off y N yES True ~ Null nULL 0777 0o17 0O17 08 09.5 0b11 -0b11 0x1F -0X1f 0x 1_000 _1 1_ 0_8 1e3 1e
  123e4567 1.10 1. .5 +.5 ._5 .5_5 -0 +1 1:30 2024-01-01 2001-01-01T00:00:00Z = 0xFFFFFFFFFFFFFFFFF 10% 1k 1.2.3`;

describeWith(["kubectl"], "YAML as kubectl reads it", () => {
  it.each(
    Object.entries({
      "plain scalars": `spec:\n${scalars.replace(/\s*(\S+)/g, "- $1\n")}`,
      tags: "spec: [!!str 1, !!int '1', !!float 1, !custom 1, ! 1, !!binary aGk=, !!bool 'yes', !!null '', !x {a: 1}]",
      keys: "spec: {y: a, off: b, 1.10: c, 0x10: d, '<<': {e: 1}, 'no': f}",
      "duplicate keys": "spec: {a: 1, b: {c: 1}, a: 2, b: {d: 1}}",
      merges: "spec:\n- &a {x: 1, z: 1}\n- &b {x: 3, w: 3}\n- {<<: *a, x: 2}\n- {x: 2, <<: *a}\n- {<<: [*a, *b]}",
      "a redefined anchor": "spec: [&a 1, *a, &a 2, *a]",
      "brackets closed at any indentation": "spec:\n  a: [\n  x,\nz\n  ]\n  b:\n    - c: {\n  d: 1\n}\n  e: 1",
      "quotes continued at any indentation": "spec:\n  a: \"x\nz\n\n  w\"\n  b: 'x\nz'",
      "comments with no space before them": 'spec:\n  a: "x"# one\n  b: [x]# two\n  c: |# three\n    x\n',
      "block scalars":
        "spec:\n  a: |\n    x\n\n     z\n  b: >-\n    x\n    z\n\n      w\n  c: |+\n    x\n\n  d: |\n    end",
      "CRLF in a block scalar": "spec: |\r\n  a\r\n  b\r\n",
      separators: `spec: 1\n--- # comment\n${header}spec: 2\n--- \n---\n# empty\n---#x\r\n${header}spec: 3\n...\n`,
      "a byte order mark on a later document": `spec: 1\n---\n\uFEFF${header}spec: 2\n`,
      tabs: "spec:\n  - [a,\tb]\t# comment\n  - c:\t1\n",
      "an escaped apostrophe and a lone dash": `spec: ["it\\'s", -, -]`,
    }),
  )("%s", (_, body) => expectSameObjects(header + body));

  it.each(
    Object.entries({
      "a byte order mark": `\uFEFF${header}`,
      "a JSON stream": `${json}${json}\n\n${json}`,
      "JSON with tabs": JSON.stringify(JSON.parse(json), null, "\t"),
      "JSON between separators": `${json}\n---\n${json}`,
      "a List": `apiVersion: v1\nkind: List\nitems:\n- ${json}\n- ${json}\n`,
      "a typed list": "apiVersion: karpenter.sh/v1\nkind: NodePoolList\nitems:\n- spec: 1\n",
    }),
  )("%s", (_, text) => expectSameObjects(text));

  it("agrees on whatever looks like a number", () => {
    const unit = fc.constantFrom(..."00117789+-._eExXobf");
    const texts = fc.sample(fc.string({ unit, minLength: 1, maxLength: 6 }), { seed: 1, numRuns: 4000 });
    // Go alone takes a sign after the prefix; and "-" would open a list.
    const plain = texts.filter((text) => text !== "-" && !/^0_*b_*[-+]/.test(text));
    return expectSameObjects(`${header}spec:\n${plain.map((text) => `- v: ${text}\n`).join("")}`);
  });

  it.each([
    "spec: .inf",
    "spec: {~: 1}",
    "spec: {<<: 1}",
    "spec: {[a]: 1}",
    "spec: *nowhere",
    "spec: &a [*a]",
    "spec: a: b",
    "spec:\n\ta: 1",
    'spec: "open',
    "--- {a: 1}",
  ])("refuses %j as well", async (body) => {
    expect((await kubectl(header + body)).failed).toBe(true);
    expect(read(header + body).skipped).toMatchObject([{ failed: true }]);
  });
});
