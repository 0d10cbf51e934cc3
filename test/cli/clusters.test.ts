// Which files count as one cluster, for the rules that compare objects.
import { describe, expect, it } from "vitest";
import { runCheck } from "../../cli/check/run.ts";
import { setUp } from "../../cli/config/setup.ts";
import { readText } from "../../cli/input/index.ts";
import { joinIds } from "../conformance/fixtures.ts";
import { pool as barePool } from "../pools/objects.ts";

const labels = { app: "web" };
const metadata = (name: string, namespace?: string) => ({ name, namespace });

const deployment = (replicas: number, namespace?: string, nodeSelector?: object) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: metadata("web", namespace),
  spec: { replicas, template: { metadata: { labels }, spec: { nodeSelector, containers: [{ name: "app" }] } } },
});

const budget = (name: string, namespace?: string, allowance: object = { maxUnavailable: 1 }) => ({
  apiVersion: "policy/v1",
  kind: "PodDisruptionBudget",
  metadata: metadata(name, namespace),
  spec: { ...allowance, selector: { matchLabels: labels } },
});

const pool = (name: string, nodeClass: string, spec?: object) => {
  const nodeClassRef = { group: "karpenter.k8s.aws", kind: "EC2NodeClass", name: nodeClass };
  return barePool(name, [], { node: { nodeClassRef, ...spec } });
};
const nodeClass = (name: string) => ({ apiVersion: "karpenter.k8s.aws/v1", kind: "EC2NodeClass", metadata: { name } });

async function check(files: Record<string, object[]>, complete = false, patches: string[] = []) {
  const readings = Object.entries(files).map(([path, objects]) => {
    const reading = readText({ path, text: objects.map((object) => JSON.stringify(object)).join("\n") });
    return {
      ...reading,
      resources: reading.resources.map((each) => Object.assign(each, { partial: patches.includes(path) })),
    };
  });
  const { findings } = await runCheck(readings, await setUp({ config: false, complete }));
  return findings.filter(({ rule }) => joinIds.has(rule));
}

const found = async (...args: Parameters<typeof check>) =>
  (await check(...args)).map(({ severity, rule, file }) => `${severity} ${rule} ${file}`);

describe("one cluster", () => {
  it("joins objects from any folder", async () => {
    const files = {
      "apps/web.json": [deployment(3, "a")],
      "budgets/one.json": [budget("one", "a")],
      "two.json": [budget("two", "a")],
    };
    expect(await found(files)).toEqual(["error pod-matches-multiple-pdbs apps/web.json"]);
  });

  it("does not assume that two folders with no namespace share one", async () => {
    const files = { "shop/all.json": [deployment(3), budget("one")], "blog/all.json": [budget("two")] };
    expect(await found(files)).toEqual([]);
    expect(await found(files, true)).toEqual(["error pod-matches-multiple-pdbs shop/all.json"]);
  });

  it("takes what a patch sets for unknown", async () => {
    const base = { "base/all.json": [deployment(1), budget("web", undefined, { minAvailable: 1 })] };
    const patch = { ...deployment(3), spec: { replicas: 3 } };
    expect(await found(base)).toEqual(["warning pdb-leaves-no-headroom base/all.json"]);
    expect(await found({ ...base, "more.json": [patch] }, false, ["more.json"])).toEqual([]);
  });

  it("says what rules out each pool", async () => {
    const tainted = pool("gpu", "default", { taints: [{ key: "gpu", effect: "NoSchedule" }] });
    const [finding, ...others] = await check({
      "a.json": [tainted, pool("apps", "default"), deployment(1, "a", { "karpenter.sh/nodepool": "gpu" })],
    });
    expect(others).toEqual([]);
    expect(finding!.message).toContain(
      "gpu has the untolerated taint gpu:NoSchedule; apps rules out karpenter.sh/nodepool=gpu.",
    );
    expect(finding!.path).toBe('spec.template.spec.nodeSelector["karpenter.sh/nodepool"]');
  });
});

describe("several clusters", () => {
  it.each([
    ["children of clusters/", "clusters/blue/pdb.json", "clusters/green/pdb.json"],
    ["folders named for stages", "dev/pdb.json", "eu-prod/pdb.json"],
    ["files named for stages", "pdb-staging.json", "pdb-production.json"],
  ])("keeps %s apart", async (_layout, first, second) => {
    expect(
      await found({
        "base/web.json": [deployment(3, "a")],
        [first]: [budget("one", "a")],
        [second]: [budget("two", "a")],
      }),
    ).toEqual([]);
  });

  it("keeps folders apart that repeat an object, and still judges each", async () => {
    const cluster = (replicas: number, name: string) => [
      deployment(replicas, "a"),
      budget(name, "a", { minAvailable: 1 }),
    ];
    expect(await found({ "east/all.json": cluster(1, "one"), "west/all.json": cluster(2, "two") })).toEqual([
      "warning pdb-leaves-no-headroom east/all.json",
    ]);
  });

  it("lets a branch see what is shared, and its namesakes", async () => {
    const files = {
      "clusters/base/class.json": [nodeClass("default")],
      "clusters/prod/class.json": [nodeClass("gpu")],
      "pools/overlays/prod/pools.json": [pool("a", "default"), pool("b", "gpu")],
      "pools/overlays/dev/pools.json": [pool("b", "gpu")],
    };
    expect(await found(files)).toEqual(["warning nodeclass-ref-not-found pools/overlays/dev/pools.json"]);
  });
});

describe("absence", () => {
  const lonePool = { "pool.json": [pool("apps", "gpu")] };

  it("is silent with nothing of the kind at hand, a warning with something, and an error when complete", async () => {
    expect(await found(lonePool)).toEqual([]);
    expect(await found({ ...lonePool, "class.json": [nodeClass("default")] })).toEqual([
      "warning nodeclass-ref-not-found pool.json",
    ]);
    expect(await found(lonePool, true)).toEqual(["error nodeclass-ref-not-found pool.json"]);
  });

  it("is no error when only a repeated object sets the missing one apart", async () => {
    const files = {
      "a/all.json": [pool("apps", "gpu"), deployment(2, "x")],
      "b/all.json": [nodeClass("gpu"), deployment(2, "x")],
    };
    expect(await found(files, true)).toEqual([]);
  });

  it("does not rest on a name that is still to be filled in", async () => {
    expect(await found({ ...lonePool, "class.json": [nodeClass("${NAME}")] }, true)).toEqual([]);
  });
});

describe("a line that a later step fills in", () => {
  const job = (podAnnotations: string) => `apiVersion: batch/v1
kind: Job
metadata:
  name: etl
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  template:
    metadata:
      labels: { app: etl }
      ${podAnnotations}
    spec:
      containers:
        - name: etl
          ETL_IMAGE
          ports: [{ containerPort: 80 }]
`;
  const rulesOn = async (text: string) =>
    (await runCheck([readText({ path: "job.yaml", text })], await setUp({ config: false }))).findings.map(
      ({ rule }) => rule,
    );

  it("casts doubt on its own map alone", async () => {
    expect(await rulesOn(job(""))).toEqual(["do-not-disrupt-misplaced"]);
    expect(await rulesOn(job("POD_ANNOTATIONS"))).toEqual([]);
  });
});
