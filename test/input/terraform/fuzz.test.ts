import fc from "fast-check";
import { expect, it } from "vitest";
import { indented } from "../../text.ts";
import { positionsOutside, spliced } from "../fuzzing.ts";
import { nodeClassHeader, readTerraform } from "../support.ts";
import { VARIABLES, WRITTEN } from "./expressions.ts";
import { manifestBlock, poolInHcl } from "./support.ts";

const script = "#!/bin/bash\n%{ if var.unknown ~}\nyum update\n%{ endif ~}\n/etc/eks/bootstrap.sh ${var.name} $${A}\n";
const pool = poolInHcl(
  "merge(var.x ? { weight = 1 } : {}, { taints = [for k, v in var.tags : { key = k }], limits = local.limits })",
  "each.key",
);

const SEEDS = [
  [
    "main.tf",
    `${VARIABLES}locals {\n  limits = { cpu = var.size * 2 }\n}\n${manifestBlock(pool, "for_each = var.pools")}`,
  ],
  [
    "main.tf",
    `resource "a" "b" {\n  c = <<-EOT\n${indented(`${nodeClassHeader}spec:\n  userData: |\n${indented(script)}`)}  EOT\n  dynamic "d" {\n    for_each = [1]\n    content {\n      e = base64encode(<<E\n${script}E\n)\n    }\n  }\n}\n`,
  ],
  [
    "main.tf",
    `module "eks" {\n  eks_managed_node_groups = { a = { labels = var.a ? {} : { b = "c" } } }\n}\n${manifestBlock(poolInHcl("{ a = 1 }"))}`,
  ],
  [
    "main.tf.json",
    JSON.stringify(
      {
        locals: { a: 1 },
        resource: {
          kubernetes_manifest: {
            a: { manifest: { apiVersion: "karpenter.sh/v1", kind: "NodePool", spec: { weight: "${local.a}" } } },
          },
        },
      },
      null,
      1,
    ),
  ],
  [
    "plan.json",
    JSON.stringify({
      format_version: "1.2",
      resource_changes: [
        {
          type: "kubectl_manifest",
          address: "a.b",
          change: { after: { yaml_body: nodeClassHeader }, after_unknown: { id: true } },
        },
      ],
    }),
  ],
];

const FRAGMENTS = [
  ..."{}[]()\"'\\:,#*!?=.<>~%$ \t\n\r\uFEFF\ud800é",
  ...[
    "${",
    "%{",
    "~}",
    "%{ for a in b }",
    "%{ endif }",
    "<<E\n",
    "<<-EOT\n",
    "/*",
    "...",
    "=>",
    "[*]",
    " for ",
    " if ",
    "null",
    "local.limits",
    "__proto__ = 1\n",
    "1e400",
  ],
  ...WRITTEN.map((text) => `\n z = ${text}\n`),
];

it("reads damaged files without a crash or a silent pass, and gives positions inside them", async () => {
  const damage = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom("", "", ...FRAGMENTS));
  const property = fc.asyncProperty(
    fc.constantFrom(...SEEDS),
    fc.array(damage, { minLength: 1, maxLength: 4 }),
    async ([name, seed], edits) => {
      const text = spliced(seed, edits);
      const { resources, branches = [], skipped, background = [] } = await readTerraform(text, name);
      expect(resources.length + skipped.length + background.length).toBeGreaterThan(0);
      expect(positionsOutside(text, [...resources, ...branches])).toEqual([]);
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.KARPLINT_FUZZ_RUNS ?? 3000),
  });
});

const doubling = (first: string, next: (earlier: string) => string) =>
  `locals {\n  a0 = ${first}\n${Array.from({ length: 60 }, (_, index) => `  a${index + 1} = ${next(`local.a${index}`)}\n`).join("")}}\n`;
const using = (value: string, before = "") => manifestBlock(poolInHcl(`{ a = ${value} }`), before);

// Each would take hours or all memory, and so run into the suite's time-out.
it.each([
  ["lists", doubling("[1]", (a) => `[${a}, ${a}]`) + using("local.a60")],
  ["strings", doubling('"ab"', (a) => `"\${${a}}\${${a}}"`) + using("local.a60")],
  ["concat", doubling("[1]", (a) => `concat(${a}, ${a})`) + using("local.a60")],
  ["choices", doubling("var.a", (a) => `var.b ? [${a}] : [${a}, 1]`) + using("local.a60")],
  ["replace", doubling('"aa"', (a) => `replace(${a}, "a", ${a})`) + using("local.a60")],
  ["loops", using("[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : 1 if false]]]")],
  [
    "loops in a template",
    using(
      '"%{ for a in range(1000) }%{ for b in range(1000) }%{ for c in range(1000) }%{ endfor }%{ endfor }%{ endfor }"',
    ),
  ],
  ["setproduct", using("setproduct(range(1000), range(1000), range(1000))")],
  ["indent", using('indent(1000000000, "a\\nb")')],
  ["count", using("count.index", "count = 1000000000")],
  ["nesting", using(`${"[".repeat(50_000)}${"]".repeat(50_000)}`)],
  [
    "a chain of references",
    `locals {\n${Array.from({ length: 5000 }, (_, index) => `  a${index} = local.a${index + 1}\n`).join("")}}\n${using("local.a0")}`,
  ],
  [
    "a template that fills itself in",
    `locals {\n  t = "$\${templatestring(t, { t = t })}"\n}\n${using("templatestring(local.t, { t = local.t })")}`,
  ],
])("refuses runaway %s", async (_, text) => {
  const { skipped } = await readTerraform(text);
  expect(skipped).toContainEqual({ file: "main.tf", failed: true, reason: expect.stringContaining("limit") });
});

it.each(["${", '"', "<<E\n", "(", "a ? ", "%{ if a }", "a = 1\n", "/*", ".a", " + 1"])(
  "gets through a long run of %j",
  async (fragment) => {
    const { resources, skipped } = await readTerraform(
      `${using("1")}z = 1${fragment.repeat(100_000 / fragment.length)}`,
    );
    expect(resources.length + skipped.length).toBeGreaterThan(0);
  },
);
