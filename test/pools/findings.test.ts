// What the fixtures cannot show: the words and places of findings, placeholders, and several clusters.
import { expect, it } from "vitest";
import { families } from "../../policies/index.ts";
import { reportIn } from "../cli/karplint.ts";
import { ARCH, FAMILY, isIn, nodeClass, pool, TYPE, workload, yaml } from "./objects.ts";

const ids = families["instance-types"]!.map(({ id }) => id);

async function findingsIn(files: Record<string, string>) {
  const { findings } = await reportIn(files);
  return (findings as { rule: string; path: string; message: string; file: string }[]).filter(({ rule }) =>
    ids.includes(rule),
  );
}

const small = pool("small", [isIn(TYPE, "m5.large", "m5.xlarge")]);

it("names the requirement that empties a pool, and only what it clashes with", async () => {
  const requirements = [
    isIn("karpenter.k8s.aws/instance-size", "large"),
    isIn(FAMILY, "m7g"),
    isIn(ARCH, "amd64"),
    isIn("karpenter.k8s.aws/instance-cpu", "2"),
  ];
  expect(await findingsIn({ "a.yaml": yaml(pool("arm", requirements)) })).toMatchObject([
    {
      rule: "no-instance-type-left",
      path: "spec.template.spec.requirements[2]",
      message: expect.stringContaining(`meets ${ARCH} In [amd64] together with ${FAMILY} In [m7g], so`),
    },
  ]);
});

it("says what is on offer, at the request", async () => {
  const objects = [
    small,
    nodeClass(),
    workload("logs", { cpu: "200m" }, {}, "DaemonSet"),
    workload("web", { cpu: 4, memory: "1Gi" }),
  ];
  expect(await findingsIn({ "a.yaml": yaml(...objects) })).toMatchObject([
    {
      path: "spec.template.spec.containers[0].resources.requests.cpu",
      message: expect.stringContaining("m5.xlarge in small, has 3.72 left after node overhead and 0.2 for DaemonSets"),
    },
  ]);
});

it("rests nothing on a placeholder", async () => {
  const agent = workload("agent", { cpu: "3" }, { nodeSelector: { [TYPE]: "${AGENT_TYPE}" } }, "DaemonSet");
  const files = {
    "clusters/a/all.yaml": yaml(
      pool("open", [isIn(FAMILY, "m7g", "${FAMILY}"), isIn(ARCH, "amd64")]),
      workload("web", { cpu: "64" }),
    ),
    "clusters/b/all.yaml": yaml(small, nodeClass(), agent, workload("web", { cpu: "2", memory: "${MEMORY}" })),
  };
  expect(await findingsIn(files)).toEqual([]);
});

it("keeps clusters apart", async () => {
  const web = workload("web", { cpu: "8" });
  const files = {
    "clusters/a/all.yaml": yaml(small, nodeClass(), web),
    "clusters/b/all.yaml": yaml(pool("large", [isIn(TYPE, "m5.4xlarge")]), nodeClass(), web),
    "apps/shared.yaml": yaml(workload("shared", { cpu: "8" })),
  };
  expect(await findingsIn(files)).toMatchObject([
    { rule: "workload-fits-no-instance-type", file: "clusters/a/all.yaml" },
  ]);
});

it("takes a release of another CNI as a sign of more addresses", async () => {
  const objects = [small, nodeClass({ kubelet: { maxPods: 110 } })];
  const release = {
    apiVersion: "helm.toolkit.fluxcd.io/v2",
    kind: "HelmRelease",
    metadata: { name: "cni" },
    spec: { chart: { spec: { chart: "cilium" } } },
  };
  expect(await findingsIn({ "a.yaml": yaml(...objects) })).toMatchObject([
    { path: "spec.kubelet.maxPods", message: expect.stringContaining("m5.xlarge, with the most, has 58") },
  ]);
  expect(await findingsIn({ "a.yaml": yaml(...objects), "cni/release.yaml": yaml(release) })).toEqual([]);
});
