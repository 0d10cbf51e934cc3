import fc from "fast-check";
import { expect, it } from "vitest";
import { indented } from "../text.ts";
import { positionsOutside, spliced } from "./fuzzing.ts";
import { header, nodeClassHeader, read } from "./support.ts";

const script = "#!/bin/bash\n/etc/eks/bootstrap.sh ${a} <<B>> \\\n  --kubelet-extra-args '{{ .c }}'\n";
const manifest = `${nodeClassHeader}spec:\n  a: &a {b: "c\\n", d: [1, 'e']}\n  f:\n    - <<: *a\n  userData: |\n${indented(script)}`;

const seeds: [string, string][] = [
  ["a.yaml", `${manifest}---\n${header}`],
  ["a.yaml", `${header}spec:\n  a:\n  {{- if .b }}\n  - c\n  {{- end }}\n  \${D}\n  e: {{ .f }}\n`],
  ["a.yaml", `apiVersion: v1\nkind: ConfigMap\ndata:\n  a: |\n${indented(manifest)}`],
  ["a.json", '{"apiVersion": "v1", "kind": "List", "items": [{"apiVersion": "v1", "kind": "Pod"}]}{"a": 1}'],
  ["a.sh", `#!/bin/sh\ncat <<EOF\n${manifest}EOF\n`],
  ["a.sh.tftpl", `%{ if a }\nb\n%{ endif }\n${script}`],
  [
    "a.yaml",
    "Resources:\n  A:\n    Properties:\n      UserData: !Join [a, [!Sub '/etc/eks/bootstrap.sh ${B}', !Ref C]]\n",
  ],
  [
    "a.yaml",
    `apiVersion: eksctl.io/v1\nkind: ClusterConfig\nnodeGroups:\n- overrideBootstrapCommand: |\n${indented(script)}`,
  ],
];

const fragments = [
  ..."{}[]()\"'\\:,#&*!|>-?%@`$<= \t\n\r\0\uFEFF\ud800\ue00a",
  ...[
    "${",
    "$${",
    "{{",
    "}}",
    "{{ if a }}",
    "{{ end }}",
    "\n{{- if a }}\n",
    "\n{{ end }}\n",
    "%{ if a }",
    "%{ endif }",
    "{%",
  ],
  ...[
    "\n---\n",
    "\n...\n",
    "<<",
    "<<E\n",
    "<<: *a",
    "*a",
    "&a ",
    "/*",
    "__proto__: ",
    "\n  ",
    "- ",
    ": ",
    "\n${A}\n",
    "\\U",
  ],
  ...[
    "a",
    "A_",
    "1",
    "yamlencode({",
    "apiVersion: ",
    "kind: ",
    "\nkind: NodePool\n",
    '{"a":1}',
    " <a",
    '"\n',
    "\nb: [\nc]",
  ],
];

it("reads damaged files without a crash, and gives positions inside them", () => {
  const damage = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom("", ...fragments));
  const property = fc.property(
    fc.constantFrom(...seeds),
    fc.array(damage, { maxLength: 4 }),
    fc.boolean(),
    ([name, seed], edits, inChart) => {
      const text = spliced(seed, edits);
      const { resources, branches = [], skipped } = read(text, name, { chart: inChart ? "chart" : undefined });
      expect(resources.length + skipped.length).toBeGreaterThan(0);
      expect(positionsOutside(text, [...resources, ...branches])).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.KARPLINT_FUZZ_RUNS ?? 5000) });
});

// Quadratic work on any of these would run into the suite's time-out.
it.each([
  "${",
  "{{",
  "{{ if a }}\n",
  " ",
  "\n",
  "\n---\n",
  "<<E",
  "- ",
  "\n${A}",
  "{{ if a }}\nkind: a\n{{ end }}\n",
  "{{ if a }}\nb: karpenter\n{{ end }}\n",
])("gets through a long run of %j", (fragment) => {
  for (const [name, seed] of [seeds[1]!, seeds[4]!, seeds[5]!]) {
    const { resources, skipped } = read(seed + fragment.repeat(200_000 / fragment.length), name);
    expect(resources.length + skipped.length).toBeGreaterThan(0);
  }
});
