// The checker judges many objects at a time, which must change no finding.
import { expect, it } from "vitest";
import { runCheck } from "../../cli/check/run.ts";
import { setUp } from "../../cli/config/setup.ts";
import { readText } from "../../cli/input/index.ts";
import { createJudge, type Violation } from "../../codegen/compile/judge.ts";
import { native, rule } from "../../codegen/dsl/index.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { BATCH } from "../../codegen/ir/recent.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import { nodePool } from "../../policies/resources/index.ts";
import { fleet } from "../bench/fleet.ts";
import { pool } from "../pools/objects.ts";

const setup = await setUp({ config: false });

it("finds in a batch what it finds in each of its objects", () => {
  const subjects = fleet(3 * BATCH).objects.map((object) => ({ object: object as DataMap }));
  const judge = () => createJudge(rules, { preset: "all", versions: { karpenter: DEFAULT_KARPENTER_VERSION } });
  const shown = (found: Violation[][]) =>
    found.map((some) => some.map(({ rule, ...place }) => ({ rule: rule.id, ...place })));
  const [together, apart] = [judge(), judge()];
  const among = apart.among(subjects);
  const alone = subjects.map((each) => apart.judge(each));
  const joined = subjects.flatMap((each) => among([each]));
  expect(Math.min(alone.flat().length, joined.flat().length)).toBeGreaterThan(5);
  expect(shown(together.judgeEach(subjects))).toEqual(shown(alone));
  expect(shown(together.among(subjects)(subjects))).toEqual(shown(joined));
});

it("finds in a repository what it finds in each of its clusters, in whatever order the files come", () => {
  const files = fleet(400).files;
  const check = (some: typeof files) =>
    runCheck(
      some.map((file) => readText(file)),
      setup,
    ).findings;
  const each = [1, 2, 3, 4].flatMap((n) => check(files.filter(({ path }) => path.includes(`cluster-${n}/`))));
  const mixed = files.toSorted((left, right) => left.path.at(-6)!.localeCompare(right.path.at(-6)!));
  const places = (findings: typeof each) => findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
  expect(each.length).toBeGreaterThan(50);
  expect(places(check(mixed))).toEqual(places(each));
});

it("names the one object that a rule fails on, and still judges the rest of its batch", () => {
  const brittle = rule({
    ...{ id: "brittle", severity: "error", summary: "A pool", message: "It is a pool.", remedy: "None." },
    on: nodePool,
    exactly: ({ metadata }) =>
      native("a test", [metadata.name], ([name]) => {
        if (name === "b") throw new Error("it broke");
        return [{}];
      }),
  });
  const readings = ["a", "b", "c"].map((name) =>
    readText({ path: `${name}.json`, text: JSON.stringify(pool(name, [])) }),
  );
  const { findings, skipped } = runCheck(readings, { ...setup, rules: [brittle] });
  expect(findings.map(({ file }) => file)).toEqual(["a.json", "c.json"]);
  expect(skipped).toEqual([{ file: "b.json", reason: "a rule failed on NodePool/b: it broke", failed: true }]);
});

it("keeps the fix of a finding that a template's other branch repeats", () => {
  const text = (name: string) => `apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: ${name}
spec:
  disruption:
    expireAfter: 720h
{{- if .Values.large }}
  weight: 1
{{- else }}
  weight: 2
{{- end }}
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
`;
  const readings = ["dev", "prod"].map((name) => readText({ path: `${name}/pool.yaml`, text: text(name) }));
  const pruned = runCheck(readings, setup).findings.filter(({ rule }) => rule === "old-api-field-pruned");
  expect(pruned.map(({ fixable }) => fixable)).toEqual([true, true]);
});
