// The expectations are from upstream's upgrade guide and its guide to v1.
import { describe, expect, it } from "vitest";
import { withFiles, type Files } from "../../cli/engines/files.ts";
import { chartsIn } from "../../cli/input/charts/index.ts";
import { readText } from "../../cli/input/index.ts";
import { upgradesOf } from "../../cli/upgrade/plan.ts";
import { routeOf } from "../../karpenter/releases/upgrade.ts";
import { UPGRADE_NOTES } from "../../karpenter/releases/upgrade-notes.ts";
import { karplint } from "../cli/karplint.ts";
import { library } from "../docs/project.ts";
import { yaml } from "../pools/objects.ts";

const upgraded = (files: Files, to: string, options = {}) =>
  withFiles(files, (cwd) => library.upgradeFiles(["."], { cwd, to, ...options }));

const isBeta = (from: string) => from.startsWith("0.");
const pool = (from: string, template = {}, spec = {}) => ({
  apiVersion: `karpenter.sh/${isBeta(from) ? "v1beta1" : "v1"}`,
  kind: "NodePool",
  metadata: { name: "work" },
  spec: {
    template: {
      spec: {
        nodeClassRef: { group: "karpenter.k8s.aws", kind: "EC2NodeClass", name: "nodes" },
        requirements: [],
        ...template,
      },
    },
    ...spec,
  },
});
const nodeClass = (from: string, spec = {}) => ({
  apiVersion: `karpenter.k8s.aws/${isBeta(from) ? "v1beta1" : "v1"}`,
  kind: "EC2NodeClass",
  metadata: { name: "nodes" },
  spec: {
    amiFamily: "AL2",
    subnetSelectorTerms: [{ id: "subnet-1" }],
    securityGroupSelectorTerms: [{ id: "sg-1" }],
    ...spec,
  },
});
const chart = (from: string, settings = {}, values = {}) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name: "karpenter" },
  spec: {
    source: {
      repoURL: "public.ecr.aws/karpenter",
      chart: "karpenter",
      targetRevision: from,
      helm: { valuesObject: { settings: { clusterName: "main", ...settings }, ...values } },
    },
  },
});
const pod = (spec = {}, annotations = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web", annotations },
  spec,
});
const deployment = () => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "karpenter" },
  spec: { template: { spec: { containers: [{ image: "public.ecr.aws/karpenter/controller", env: [] }] } } },
});
const alert = (expr: string) => ({
  apiVersion: "monitoring.coreos.com/v1",
  kind: "PrometheusRule",
  metadata: { name: "alerts" },
  spec: { expr },
});

const [BETA, V1] = ["0.37.8", "1.0.14"];
const RESERVATIONS = { capacityReservationSelectorTerms: [{ id: "cr-1" }] };
const REPAIR = chart("1.14.1", { featureGates: { nodeRepair: true } });
const onNeuron = (name: string) =>
  pool(V1, { requirements: [{ key: "karpenter.k8s.aws/instance-accelerator-name", operator: "In", values: [name] }] });
const mentioned = (id: string, from: string, word: string, other: string): Row => [
  id,
  from,
  [alert(word)],
  [alert(other)],
];

/** A note, the release before it, objects that it touches, and their look-alikes. */
type Row = [id: string, from: string, touched: object[], untouched: object[]];
const ROWS: Row[] = [
  ["v1-rbac", BETA, [deployment()], [chart(BETA)]],
  [
    "v1-old-annotations",
    BETA,
    [pod({}, { "karpenter.sh/do-not-evict": "true" })],
    [pod({}, { "karpenter.sh/do-not-disrupt": "true" })],
  ],
  [
    "v1-disruption-taint",
    BETA,
    [pod({ tolerations: [{ key: "karpenter.sh/disruption" }] })],
    [pod({ tolerations: [{ key: "karpenter.sh/disrupted" }] })],
  ],
  [
    "v1-ubuntu",
    BETA,
    [nodeClass(BETA, { amiFamily: "Ubuntu" })],
    [nodeClass(BETA, { amiFamily: "Ubuntu", amiSelectorTerms: [{ id: "ami-1" }] })],
  ],
  [
    "v1-unregistered-taint",
    BETA,
    [nodeClass(BETA, { amiFamily: "Custom" })],
    [nodeClass(BETA, { amiFamily: "Custom", userData: "karpenter.sh/unregistered:NoExecute" })],
  ],
  ["v1-retired-settings", BETA, [chart(BETA, { assumeRoleARN: "arn:aws:iam::1:role/a" })], [chart(BETA)]],
  ["v1-drift-always-on", BETA, [chart(BETA, { featureGates: { drift: false } })], [chart(BETA)]],
  ["v1-forceful-expiry", BETA, [pool(BETA)], [pool(BETA, {}, { disruption: { expireAfter: "Never" } })]],
  ["v1-manifests", BETA, [pool(BETA)], [pool(V1)]],
  ["v1-hop-limit", BETA, [nodeClass(BETA)], [nodeClass(BETA, { metadataOptions: "${OPTIONS}" })]],
  ["v1-public-address", BETA, [nodeClass(BETA)], [nodeClass(BETA, { associatePublicIPAddress: false })]],
  [
    "v1-node-config-wins",
    BETA,
    [nodeClass(BETA, { amiFamily: "AL2023", userData: "kind: NodeConfig" })],
    [nodeClass(BETA, { amiFamily: "AL2023", userData: "echo" })],
  ],
  [
    "v1-al2023-gpu",
    BETA,
    [nodeClass(BETA, { amiFamily: "AL2023" }), pod({ resources: { limits: { "nvidia.com/gpu": 1 } } })],
    [nodeClass(BETA, { amiFamily: "AL2023" })],
  ],
  ["v1-zone-spread", BETA, [chart(BETA)], [chart(BETA, {}, { replicas: 1 })]],
  ["v1-metrics-port", BETA, [chart(BETA)], [chart(BETA, {}, { controller: { metrics: { port: 8000 } } })]],
  mentioned("v1-managed-by-tag", BETA, "karpenter.sh/managed-by", "app.kubernetes.io/managed-by"),
  mentioned("v1-metrics", BETA, "rate(karpenter_nodes_created[5m])", "rate(karpenter_nodes_created_total[5m])"),
  ["beta-api-removed", V1, [nodeClass(BETA)], [nodeClass(V1)]],
  [
    "compatibility-annotations",
    V1,
    [pod({}, { "compatibility.karpenter.sh/v1beta1-kubelet-conversion": "{}" })],
    [pod()],
  ],
  ["class-ref-required", V1, [pool(V1, { nodeClassRef: { kind: "EC2NodeClass", name: "nodes" } })], [pool(V1)]],
  ["neuron-names", V1, [onNeuron("inferentia")], [onNeuron("trainium")]],
  [
    "bottlerocket-raid0",
    V1,
    [nodeClass(V1, { amiFamily: "Bottlerocket", instanceStorePolicy: "RAID0" })],
    [nodeClass(V1, { instanceStorePolicy: "RAID0" })],
  ],
  mentioned("cluster-tag", V1, "karpenter.k8s.aws/cluster", "karpenter.k8s.aws/ec2nodeclass"),
  mentioned(
    "generic-metrics-deprecated",
    V1,
    "operator_status_condition_count",
    "operator_nodepool_status_condition_count",
  ),
  mentioned("reason-labels", V1, "karpenter_nodeclaims_disrupted_total", "karpenter_nodeclaims_created_total"),
  mentioned("class-controllers-merged", V1, 'controller="nodeclass.status"', 'controller="nodeclass.hash"'),
  mentioned("ignored-pods-metric", V1, "karpenter_ignored_pod_count", "karpenter_scheduler_ignored_pod_count"),
  [
    "reserved-capacity-type",
    V1,
    [nodeClass(V1, RESERVATIONS), pod({ nodeSelector: { "karpenter.sh/capacity-type": "on-demand" } })],
    [pod({ nodeSelector: { "karpenter.sh/capacity-type": "on-demand" } })],
  ],
  ["describe-reservations", V1, [nodeClass(V1, RESERVATIONS)], [nodeClass(V1)]],
  [
    "open-reservations",
    "1.5.0",
    [nodeClass(V1)],
    [nodeClass(V1), chart("1.5.0", { featureGates: { reservedCapacity: false } })],
  ],
  ["instance-profile-path", V1, [nodeClass(V1, { role: "node" })], [nodeClass(V1, { instanceProfile: "node" })]],
  ["resource-claims-ignored", V1, [pod({ resourceClaims: [{ name: "gpu" }] })], [pod({ resourceClaims: [] })]],
  mentioned("drained-pods-metric", V1, "karpenter_pods_pods_drained_total", "karpenter_pods_drained_total"),
  mentioned("liveness-reason", V1, 'karpenter_nodeclaims_disrupted_total{reason="liveness"}', "livenessProbe"),
  mentioned("policy-split", V1, "KarpenterControllerPolicy-main", "KarpenterNodeRole-main"),
  [
    "soft-eviction-uncounted",
    V1,
    [nodeClass(V1, { kubelet: { evictionSoft: { "memory.available": "1Gi" } } })],
    [nodeClass(V1, { kubelet: {} })],
  ],
  ["reservation-interruptions", "1.9.0", [nodeClass(V1, RESERVATIONS)], [nodeClass(V1)]],
  ["placement-groups", "1.10.0", [nodeClass(V1, { placementGroupSelector: { name: "a" } })], [nodeClass(V1)]],
  ["zonal-shift", "1.11.0", [chart("1.11.0", { enableZonalShift: true })], [chart("1.11.0")]],
  ["repair-under-budgets", "1.14.1", [REPAIR], [chart("1.14.1")]],
  ["reboot-instances", "1.14.1", [chart("1.14.1", { awsFeatureGates: { rebootForRepair: true } })], [REPAIR]],
  ["kubelet-checked-late", "1.14.1", [nodeClass(V1, { kubelet: { maxPods: 20 } })], [nodeClass(V1)]],
  [
    "budgets-omit-repair",
    "1.14.1",
    [REPAIR, pool(V1)],
    [REPAIR, pool(V1, {}, { disruption: { budgets: [{ nodes: "1", reasons: ["Empty"] }] } })],
  ],
  ["status-checks-by-repair", "1.14.1", [REPAIR], [chart("1.14.1")]],
  [
    "gpu-present-label",
    "1.14.1",
    [pod({ nodeSelector: { "nvidia.com/gpu.present": "true" } })],
    [pod({ nodeSelector: { "nvidia.com/gpu": "true" } })],
  ],
  ["reuse-values", "1.14.1", [{ settings: { clusterName: "main", interruptionQueue: "main" } }], [chart("1.14.1")]],
  mentioned(
    "generic-metrics-removed",
    "1.14.1",
    "operator_termination_duration_seconds",
    "karpenter_nodes_termination_duration_seconds",
  ),
  mentioned(
    "unschedulable-metric",
    "1.14.1",
    "karpenter_scheduler_unschedulable_pods_count",
    "karpenter_scheduler_queue_depth",
  ),
];

describe("a note is given where it touches the input, and only there", () => {
  // Its Auto Mode class makes the input Karpenter's, and no note is about it.
  const beside = yaml({ apiVersion: "eks.amazonaws.com/v1", kind: "NodeClass", metadata: { name: "auto" }, spec: {} });
  it("has a row for every note that is not about all clusters", () => {
    expect(ROWS.map(([id]) => id).sort()).toEqual(
      UPGRADE_NOTES.flatMap(({ id, touches }) => (touches ? id : [])).sort(),
    );
  });

  it.each(ROWS)("%s", (id, from, touched, untouched) => {
    const stepFor = (objects: object[]) => {
      const readings = [
        readText({ path: "all.yaml", text: yaml(...objects) }),
        readText({ path: "beside.yaml", text: beside }),
      ];
      const resources = [...readings, chartsIn(readings)].flatMap((reading) => reading.resources);
      return upgradesOf(resources, () => [from, "1.16.0"])[0]!.steps.find((step) => step.id === id);
    };
    expect(stepFor(touched)?.places.map(({ file }) => file)).toEqual(["all.yaml"]);
    expect(stepFor(untouched)).toBeUndefined();
  });
});

it.each([
  ["0.31.0", "1.2.0", ["0.32.10", "0.37.8", "1.0.14"], []],
  ["0.37.0", "1.0.14", [], []],
  ["1.0.5", "1.1.0", ["1.0.14"], []],
  ["1.0.6", "1.8.3", [], ["1.8.0"]],
  ["1.8.0", "1.9.0", [], ["1.8.4"]],
])("goes from %s to %s by way of %j, and past %j", (from, to, stops, skip) => {
  expect(routeOf(from, to)).toMatchObject({ stops, skip });
});

it("makes it a must to avoid a faulty release that is the goal", () => {
  expect(routeOf("1.8.2", "1.8.4").notes.map(({ id, level }) => [id, level])).toEqual([["skip-1.8.4", "must"]]);
});

it.each([
  ["1.8.2", "1.11", "no"],
  ["1.11.0", "1.12", "may"],
  ["1.12.0", "1.16", "no"],
  ["1.16.0", "1.40", "unknown"],
])("says of %s to %s that nodes drift: %s", async (from, to, drift) => {
  expect((await upgraded({ "all.yaml": yaml(chart(from), pool(V1)) }, to)).upgrades).toMatchObject([{ from, drift }]);
});

it("says that it cannot tell where the input lacks the controller", async () => {
  const { upgrades } = await upgraded({ "all.yaml": yaml(pool(BETA)) }, "1.0", { karpenterVersion: BETA });
  expect(upgrades[0]!.steps.find(({ id }) => id === "v1-drift-always-on")).toMatchObject({ isUnsure: true });
  expect(upgrades[0]!.drift).toBe("may");
});

it("lists the findings that appear, fails on an error among them, and leaves a later cluster alone", async () => {
  const sound = nodeClass(BETA, { role: "node" });
  const { upgrades, findings, notes, exitCode } = await upgraded(
    {
      "clusters/dev/all.yaml": yaml(chart("1.9.0"), pool(V1, { expireAfter: "30m" })),
      "clusters/prod/all.yaml": yaml(chart(V1, {}, { logLevel: "warn" }), sound),
    },
    "1.2",
  );
  expect(upgrades).toMatchObject([{ from: V1, to: "1.2.8", kubernetes: { from: "1.25", to: "1.32" } }]);
  expect(findings.added.map(({ rule, file }) => `${rule} ${file}`)).toEqual([
    "api-version-removed clusters/prod/all.yaml",
  ]);
  expect(notes.map(({ file }) => file)).toEqual(["clusters/dev/all.yaml"]);
  expect(exitCode).toBe(1);
});

it.each([
  ["no release", yaml(pool(V1)), /--karpenter-version/],
  ["nothing of Karpenter's", yaml(pod()), /found no NodePool/],
  ["a later release", yaml(chart("1.9.0")), /going back/],
])("refuses an input with %s", async (_, all, message) => {
  await expect(upgraded({ "all.yaml": all }, "1.8")).rejects.toThrow(message);
});

it("is part of a diff that moves the pin, and of no other", async () => {
  const side = (name: string, prod: string) => ({
    [`${name}/clusters/dev/all.yaml`]: yaml(chart("1.12.0"), nodeClass(V1, { role: "node" })),
    [`${name}/clusters/prod/all.yaml`]: yaml(chart(prod), nodeClass(V1, { role: "node" })),
  });
  await withFiles({ ...side("old", "1.6.0"), ...side("new", "1.12.0") }, async (cwd) => {
    const { upgrades, exitCode } = await library.diffFiles("old", "new", { cwd, failOnEffect: ["may-replace"] });
    expect(upgrades).toMatchObject([{ from: "1.6.0", to: "1.12.0", drift: "may" }]);
    const { places } = upgrades[0]!.steps.find(({ id }) => id === "instance-profile-path")!;
    expect(places.map(({ file }) => file)).toEqual(["new/clusters/prod/all.yaml"]);
    expect(exitCode).toBe(1);
    expect((await library.diffFiles("new", "new", { cwd })).upgrades).toEqual([]);
  });
});

it("prints a file's name as text, in a terminal and in Markdown", async () => {
  await withFiles({ "[a](b)`\u001b.yaml": yaml(chart("1.6.0"), nodeClass(V1, { role: "node" })) }, async (cwd) => {
    const [terminal, markdown] = await Promise.all(
      ["text", "markdown"].map((format) => karplint(["upgrade", "--to", "1.7", "--format", format], { cwd })),
    );
    expect(terminal.stdout).toContain("[a](b)`\\x1b.yaml:");
    expect(markdown.stdout).toMatch(/In `` \[a\]\(b\)`\\x1b\.yaml:\d+ ``\./);
  });
});
