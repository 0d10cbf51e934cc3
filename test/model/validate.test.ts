import { describe, expect, it } from "vitest";
import { Unknown } from "../../codegen/ir/data.ts";
import { descendants } from "../../codegen/model/homes.ts";
import { describedTypes } from "../../policies/resources/index.ts";
import { mutate, mutationsOf, pick } from "./mutations.ts";
import { edited, pathsIn, sample, samples, structureJudge, valueAt, withValue, type Loose } from "./support.ts";

const [pool, nodeClass, betaPool] = [
  sample("NodePool", "v1"),
  sample("EC2NodeClass", "v1"),
  sample("NodePool", "v1beta1"),
];
const NODE = "spec.template.spec";
const judge = structureJudge();
const hole = new Unknown("${X}");

const findings = (object: Loose, on = judge, partial = false) =>
  on.judge({ object, partial }).map(({ rule, path, message }) => ({ rule: rule.id, path: path.join("."), message }));

it.each(describedTypes)("describes every field of $kind $apiVersion", ({ model }) => {
  const fields = descendants(model).filter(({ path }) => typeof path.at(-1) === "string");
  expect(fields.filter((field) => !field.model.description).map(({ path }) => path.join("."))).toEqual([]);
});

it.each(samples)("finds nothing in a valid $kind $apiVersion", (object) => expect(findings(object)).toEqual([]));

describe("one fault is one finding, which says what to do", () => {
  const { nodeClassRef, requirements } = pool.spec.template.spec;
  it.each<[Loose, Record<string, unknown>, string, string]>([
    [
      pool,
      { [`${NODE}.requirements`]: undefined, "spec.requirements": requirements },
      "old-api-field-pruned",
      `${NODE}.requirements`,
    ],
    [pool, { [`${NODE}.kubelet`]: { maxPods: 1 } }, "old-api-field-pruned", "spec.kubelet in the EC2NodeClass"],
    [pool, { "spec.disruption.expireAfter": hole }, "old-api-field-pruned", `${NODE}.expireAfter`],
    [
      pool,
      { [`${NODE}.nodeClassRef`]: undefined, "spec.template.nodeClassRef": nodeClassRef },
      "field-misplaced",
      `${NODE}.nodeClassRef`,
    ],
    [
      pool,
      { "spec.disruption.consolidateAfter": undefined, "spec.consolidateAfter": "1m" },
      "field-misplaced",
      "spec.disruption.consolidateAfter",
    ],
    [pool, { "spec.disruption.nodes": "5" }, "field-misplaced", "spec.disruption.budgets[].nodes"],
    [pool, { "spec.limits.disruption": { consolidateAfter: "1m" } }, "field-misplaced", "belongs at spec.disruption"],
    [pool, { "spec.limits.resources": { cpu: 1 } }, "field-misplaced", "Provisioner"],
    [
      pool,
      { "spec.kubelet": { maxPods: 1 } },
      "field-misplaced",
      "EC2NodeClass karpenter.k8s.aws/v1 has it, at spec.kubelet",
    ],
    [
      nodeClass,
      { "spec.blockDeviceMappings.0.ebs.volumeSize": undefined, "spec.blockDeviceMappings.0.volumeSize": "9Gi" },
      "field-misplaced",
      "[0].ebs.volumeSize",
    ],
    [
      pool,
      { [`${NODE}.nodeClassRef`]: undefined, [`${NODE}.nodeClass`]: nodeClassRef },
      "field-misspelt",
      "nodeClassRef?",
    ],
    [
      pool,
      { [`${NODE}.requirements.0.values`]: undefined, [`${NODE}.requirements.0.value`]: ["c"] },
      "field-misspelt",
      "values?",
    ],
    [pool, { "spec.expiresAfter": "1h" }, "field-misspelt", `${NODE}.expireAfter?`],
    [nodeClass, { "spec.role": undefined, "spec.Role": "node" }, "field-misspelt", "role?"],
    [nodeClass, { "metadata.lables": {} }, "field-misspelt", "labels?"],
    [nodeClass, { "spec.constructor": "a" }, "field-unknown", "spec.constructor"],
    [nodeClass, { "spec.a\nb": "a" }, "field-unknown", 'spec["a\\nb"]'],
    [nodeClass, { "spec.amiSelectorTerms": { alias: "al2023@latest" } }, "value-wrong-type", "dash"],
    [nodeClass, { "spec.blockDeviceMappings.0.ebs.volumeSize": 100 }, "value-wrong-type", "100Gi"],
    [pool, { [`${NODE}.requirements.1.values.0`]: 4 }, "value-wrong-type", "in quotes"],
    [nodeClass, { "spec.amiSelectorTerms": [] }, "value-invalid", "empty"],
    [nodeClass, { "spec.amiFamily": "al2023" }, "value-invalid", "Did you mean AL2023?"],
    [nodeClass, { "spec.kubelet.evictionSoft": { "memory.availble": "1Gi" } }, "value-invalid", "memory.available?"],
    [pool, { [`${NODE}.taints.0.effect`]: "NO_SCHEDULE" }, "value-invalid", "NoSchedule?"],
    [nodeClass, { "spec.amiFamily": "AL2" }, "constraint-violated", "alias's own family"],
    [
      nodeClass,
      { "spec.amiSelectorTerms.0.id": "ami-1", "spec.amiSelectorTerms.0.name": "a" },
      "constraint-violated",
      "alias",
    ],
    [pool, { [`${NODE}.requirements.0.values`]: [] }, "constraint-violated", "at least one value"],
    [
      pool,
      { [`${NODE}.requirements.0.key`]: "karpenter.k8s.aws/instance-catagory" },
      "constraint-violated",
      "instance-category?",
    ],
  ])("case %#", (base, edits, rule, text) => {
    expect(findings(edited(base, edits))).toEqual([
      { rule, path: expect.any(String), message: expect.stringContaining(text) },
    ]);
  });

  it("and a slip in one item excuses nothing in another", () => {
    const taints = [{ key: "a", efect: "NoSchedule" }, { key: "b" }];
    expect(findings(edited(pool, { [`${NODE}.taints`]: taints }))).toMatchObject([
      { rule: "field-missing", path: `${NODE}.taints.1.effect` },
      { rule: "field-misspelt", path: `${NODE}.taints.0.efect` },
    ]);
  });
});

describe("the target release", () => {
  const managedBy = { "spec.template.metadata.labels": { "app.kubernetes.io/managed-by": "a" } };
  it.each<[Record<string, unknown>, string, string, string]>([
    [{ "spec.disruption.consolidationPolicy": "Balanced" }, "1.13.1", "1.14.0", "needs a newer release"],
    [{ [`${NODE}.requirements.1.operator`]: "Gte" }, "1.8.8", "1.9.0", "needs a newer release"],
    [{ [`${NODE}.requirements.0.key`]: "karpenter.k8s.aws/instance-tenancy" }, "1.8.8", "1.9.0", "no such label"],
    [{ "spec.replicas": 1, "spec.weight": undefined, "spec.limits": undefined }, "1.7.6", "1.8.0", "1.8.0 or later"],
    [managedBy, "1.8.8", "1.9.0", "Before Karpenter 1.9"],
  ])("decides on %j", (edits, refusing, accepting, text) => {
    expect(findings(edited(pool, edits), structureJudge(refusing))).toMatchObject([
      { message: expect.stringContaining(text) },
    ]);
    expect(findings(edited(pool, edits), structureJudge(accepting))).toEqual([]);
  });

  it.each([
    edited(pool, { ...managedBy, [`${NODE}.nodeClassRef.group`]: "eks.amazonaws.com" }),
    edited(pool, {
      [`${NODE}.requirements.0.key`]: "karpenter.k8s.aws/other",
      [`${NODE}.nodeClassRef.group`]: "karpenter.azure.com",
    }),
    edited(betaPool, { ...managedBy, [`${NODE}.nodeClassRef`]: { kind: "AKSNodeClass", name: "a" } }),
  ])("says nothing of another provider's labels (%#)", (object) => {
    expect(findings(object, structureJudge("1.0.11"))).toEqual([]);
  });
});

describe.each(samples)("what is left open in a $kind $apiVersion", (object) => {
  const paths = pathsIn(object).filter(([first]) => first !== "apiVersion" && first !== "kind");

  it("draws nothing as a placeholder", () => {
    expect(paths.flatMap((path) => findings(withValue(object, path, hole)))).toEqual([]);
  });

  it("draws nothing as a field that a patch leaves out", () => {
    const fields = paths.filter((path) => typeof path.at(-1) === "string");
    expect(fields.flatMap((path) => findings(withValue(object, path, undefined), judge, true))).toEqual([]);
  });

  it("never turns a valid object into a faulty one", () => {
    const valid = pick(mutationsOf(object), 150, 1)
      .map((change) => mutate(object, change).object)
      .filter((mutant) => findings(mutant).length === 0);
    const opened = valid.flatMap((mutant, seed) =>
      pick(paths, 5, seed)
        .filter((path) => valueAt(mutant, path) != null)
        .map((path) => withValue(mutant, path, hole)),
    );
    expect(opened).not.toHaveLength(0);
    expect(opened.flatMap((each) => findings(each))).toEqual([]);
  });
});

it("takes an upper-case word in a formatted value for a placeholder", () => {
  expect(findings(edited(pool, { "metadata.name": "pool-TEAM_NAME" }))).toEqual([]);
});

it("still judges what a patch does say", () => {
  const patch = { ...pool, spec: { weight: 0, limitz: {} } };
  expect(findings(patch, judge, true).map(({ rule }) => rule)).toEqual(["field-misspelt", "value-invalid"]);
});
