import { beforeAll, expect, it } from "vitest";
import { checkIn, reportIn } from "../cli/karplint.ts";
import { CONFIG, HAS_GPU, IMPORTS, pool, ruleFile } from "./support.ts";

const A = "p.replicas.isPresent()";
const NAME = "p.metadata.name";

/** A `when`, and a part of the cause. These are reported with their line. */
const IN_WHEN: Record<string, [string, string]> = {
  and: [`(p) => ${A} && ${A}`, "`&&`"],
  or: [`(p) => ${A} || ${A}`, "`||`"],
  "and-target": [`(p, t) => ${A} && t.isComplete`, "`&&`"],
  "and-assign": [`(p) => { let c = ${A}; c &&= ${A}; return c; }`, "`&&=`"],
  nullish: [`(p) => (p.replicas ?? 1).equals(1)`, ".orElse()"],
  bang: [`(p) => !${A}`, "`!`"],
  ternary: [`(p) => (${A} ? true : false)`, "`?:`"],
  if: [`(p) => { if (${A}) return true; return false; }`, "`if`"],
  switch: [`(p) => { switch (${NAME}) { default: return true; } }`, "`switch`"],
  equal: [`(p) => ${NAME} === "a"`, "`===`"],
  undefined: [`({ replicas }) => replicas === undefined`, ".isAbsent()"],
  less: [`(p) => 3 < p.replicas`, "`<`"],
  plus: [`(p) => p.replicas.equals(p.replicas + 1)`, ".plus()"],
  template: ["(p) => p.metadata.name.equals(`a-${p.metadata.namespace}`)", "`${…}`"],
  coerced: [`(p) => /a/.test(${NAME})`, "JavaScript string"],
  includes: [`(p) => ["a"].includes(${NAME})`, "isOneOf"],
  "map-has": [`(p) => new Map([["a", 1]]).has(${NAME})`, "isOneOf"],
  "map-get": [`(p) => new Map([["a", true]]).get(${NAME}) ?? false`, "lookUp"],
  "array-some": [`(p) => ["a"].some((n) => ${NAME}.equals(n))`, "any(...list.map(test))"],
  "for-of": [`(p) => { for (const t of p.taints) return t.isPresent(); }`, "cannot loop"],
  uncalled: [`(p) => ${NAME}.length > 3`, "length is a method"],
  "inner-void": [`(p) => p.taints.some((t) => { t.isPresent(); })`, "`some` returns nothing"],
  misspelt: [`(p) => p.liftime.isPresent()`, "Did you mean lifetime?"],
  destructured: [`(p) => p.taints.some(({ efect }) => true)`, "Did you mean effect?"],
  method: [`(p) => ${NAME}.startWith("a")`, "Did you mean startsWith?"],
  "map-entry": [`(p) => p.nodeLabels.team.isPresent()`, '.get("team")'],
  infinite: [`(p) => p.replicas.lessThan(1 / 0)`, "Infinity is not a finite number"],
  nan: [`(p) => p.replicas.equals(NaN)`, "NaN is not a finite number"],
  "wrong-type": [`(p) => p.replicas.equals("3")`, "expected a number, but got text"],
  "no-argument": [`(p) => ${NAME}.equals(undefined)`, "missing or undefined"],
  "not-a-list": [`(p) => ${NAME}.isOneOf("a")`, "array of strings"],
  "value-tested": [`(p) => all(p.replicas)`, "where a condition is expected"],
  escaped: [
    `(p) => { let k; p.taints.some((t) => ((k = t.key), true)); return p.taints.some(() => k.equals("a")); }`,
    "inside a loop",
  ],
  lookahead: [`(p) => ${NAME}.matches(/a(?!b)/)`, "lookahead"],
  "many-repeats": [`(p) => ${NAME}.matches(/a{1001}/)`, "RE2 refuses"],
  bounds: [`(p) => ${NAME}.matches(repeat("a", 3, 2))`, "from 3 to 2"],
  half: [`(p) => ${NAME}.matches(/[😀]/)`, "flag u"],
  exponential: [`(p) => ${NAME}.matches(/^([a-z]+-?)*$/)`, "exponential"],
  range: [`(p, t) => t.runs("karpenter", "newest")`, "not a semver range"],
  product: [`(p, t) => t.runs("karpneter", ">=1")`, "karpenter, kubernetes"],
};

/** Fields that replace sound ones, and a part of the cause. */
const IN_FIELDS: Record<string, [string, string]> = {
  "listed-details": [`details: ["a", "b"]`, "`details` must be one string"],
  void: [`when: (p) => { ${A}; }`, "`when` returns nothing"],
  async: [`when: async (p) => ${A}`, "must not be async"],
  "no-when": ["when: undefined", "must be functions"],
  "no-kind": ['on: "NodePool"', "`on` must be a kind"],
  "bad-kind": [
    'on: kind({ apiVersion: "a/v1", kind: "A b", namespaced: true, model: model.object({}) }), when: () => true',
    "`kind` is 'A b'",
  ],
  Upper_Case: ["", "lower-case"],
  [`long-${"a".repeat(46)}`]: ["", "51 characters"],
  "ami-alias-latest": ["", "duplicate"],
  "no-message": ["message: undefined", "`message` is missing"],
  "two-lines": ['remedy: "a\\nb"', "`remedy` must be one line"],
  severity: ['severity: "fatal"', "error, warning, info"],
  versions: ['versions: { karpenter: "one" }', "not a semver range"],
  "stray-field": ['version: { karpenter: "1" }', "Did you mean versions?"],
};

const IN_FILE: Record<string, [string, RegExp]> = {
  syntax: ["export default {{", /syntax\.ts.*Unexpected token/],
  empty: ["export const a = 1;", /empty\.ts: it exports no rule/],
  throws: ['\nthrow new Error("no");', /throws\.ts:2: no$/],
  missing: ['import "./gone.ts";', /missing\.ts.*gone\.ts/],
  "no-export": [
    'import { nodePol } from "karplint/resources"; nodePol.types;',
    /no-export\.ts:1.*Did you mean "nodePool"/,
  ],
  twin: [ruleFile("sound", HAS_GPU), /twin\.ts: rule sound: .*duplicate.*rules\/sound\.ts/],
  "in-helper": [
    `import { both } from "../helper.ts";${ruleFile("in-helper", `(p) => both(${A}, ${A})`)}`,
    /helper\.ts:2: rule in-helper: .*`&&`/,
  ],
};

let run: Awaited<ReturnType<typeof checkIn>>;
let lines: string[];

beforeAll(async () => {
  const sources = [
    ["sound", ruleFile("sound", HAS_GPU)],
    ...Object.entries(IN_WHEN).map(([id, [when]]) => [id, ruleFile(id, when)]),
    ...Object.entries(IN_FIELDS).map(([id, [fields]]) => [id, ruleFile(id, HAS_GPU, fields)]),
    ...Object.entries(IN_FILE).map(([id, [source]]) => [id, source]),
  ];
  const files = Object.fromEntries(sources.map(([id, source]) => [`rules/${id}.ts`, source]));
  run = await checkIn({
    ...CONFIG,
    ...files,
    "helper.ts": "\nexport const both = (a, b) => a && b;",
    "pool.yaml": pool(),
  });
  lines = run.stderr.split("\n");
});

it("stops with a line for each mistake, and nothing else", () => {
  expect(run).toMatchObject({ exitCode: 2, stdout: "" });
  expect(lines).toHaveLength(Object.keys({ ...IN_WHEN, ...IN_FIELDS, ...IN_FILE }).length);
});

it.each(Object.entries(IN_WHEN))("names the line, rule and cause of: %s", (id, [, cause]) => {
  const line = lines.find((each) => each.includes(` rule ${id}: `));
  expect(line).toContain(`karplint: rules/${id}.ts:3: rule ${id}: `);
  expect(line).toContain(cause);
});

it.each(Object.entries(IN_FIELDS))("names the file, rule and cause of: %s", (id, [, cause]) => {
  expect(lines.find((each) => each.startsWith(`karplint: rules/${id}.ts: rule ${id}: `))).toContain(cause);
});

it.each(Object.entries(IN_FILE))("names the file and cause of: %s", (_, [, cause]) => {
  expect(lines).toContainEqual(expect.stringMatching(cause));
});

it("leaves JavaScript alone where it works on what is known at compile time", async () => {
  const source = `${IMPORTS}
    import { readFileSync } from "node:fs";
    type Key = \`a-\${string}\`;
    const keys: string[] = ["gpu", "skipped"].filter((key) => !key.includes("skip"));
    const has = (p, key: string) => p.taints.some((taint) => taint.key.equals(typeof key === "string" ? text(key) : key));
    const whens = {
      gated: (p, t) => t.runs("karpenter", ">=1.0.0") && has(p, "gpu"),
      otherwise: (p, t) => t.runs("karpenter", "<1.0.0") || has(p, "gpu"),
      listed: (p, t) => any(...[t.isComplete && has(p, "none"), ...keys.map((key) => has(p, key))].filter(Boolean)),
      branched: (p) => { let n = 0; n ||= 1; if (keys.length === n && new Set(keys).has("gpu")) return has(p, \`\${keys[0]}\`); return false; },
      counted: (p) => p.taints.count().atLeast(2 - 1),
      chosen: (p) => choose(has(p, "gpu"), p.metadata.name, text("b")).matchesWith(text("oo"), (hole) => oneOrMore(either("p", hole))),
      native: (p) => native("a test", [p.metadata.name], ([name]) => (name === "pool" && readFileSync ? [{}] : [])),
      alone: (p) => not(related(nodeClass).some(({ metadata }) => metadata.name.equals(p.metadata.name))),
    };
    export default Object.entries(whens).map(([id, when]) =>
      rule({ id, when, on: nodePool, severity: "error", summary: "S", message: "M.", remedy: "R." }));`;
  const { findings } = await reportIn({ ...CONFIG, "rules/all.ts": source, "pool.yaml": pool() });
  expect(findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["gated", "otherwise", "listed", "branched", "counted", "chosen", "native", "alone"]),
  );
});
