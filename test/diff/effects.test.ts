// What each kind of edit does to a pool. test/upstream/drift.test.ts holds the newest release's hash to Karpenter's.
import { describe, expect, it } from "vitest";
import { merged } from "../admission/objects.ts";
import { ARCH, FAMILY, isIn, nodeClass, pool, yaml } from "../pools/objects.ts";
import { cluster, diffOf, fates } from "./support.ts";

const CAPACITY = "karpenter.sh/capacity-type";
const ZONE = "topology.kubernetes.io/zone";
const general = pool("general", []);

describe("a node class", () => {
  const ids = (...names: string[]) => names.map((id) => ({ id }));
  const disk = (volumeSize: string) => ({ blockDeviceMappings: [{ deviceName: "/dev/xvda", ebs: { volumeSize } }] });
  const dns = (...clusterDNS: string[]) => ({ kubelet: { clusterDNS } });

  it.each<[string, object, object, string, string?]>([
    ["a comment in user data", { userData: "echo\n" }, { userData: "# why\necho\n" }, "replaces-all"],
    ["a default spelt out", {}, { metadataOptions: { httpTokens: "required" }, amiFamily: "AL2023" }, "none"],
    ["an empty map", {}, { tags: {} }, "replaces-all"],
    ["the same size in another unit", disk("1024Gi"), disk("1Ti"), "none"],
    ["another AMI", {}, { amiSelectorTerms: [{ alias: "al2023@v20251001" }] }, "may-replace"],
    ["another family", {}, { amiSelectorTerms: [{ alias: "bottlerocket@v1.40.0" }] }, "replaces-all"],
    ["one more subnet", { subnetSelectorTerms: ids("a") }, { subnetSelectorTerms: ids("b", "a") }, "new-nodes-only"],
    ["one subnet fewer", { subnetSelectorTerms: ids("a", "b") }, { subnetSelectorTerms: ids("a") }, "may-replace"],
    [
      "subnets in another order",
      { subnetSelectorTerms: ids("a", "b") },
      { subnetSelectorTerms: ids("b", "a") },
      "none",
    ],
    [
      "one more security group",
      { securityGroupSelectorTerms: ids("a") },
      { securityGroupSelectorTerms: ids("a", "b") },
      "may-replace",
    ],
    ["ipPrefixCount", {}, { ipPrefixCount: 1 }, "new-nodes-only"],
    ["the order of clusterDNS", dns("a", "b"), dns("b", "a"), "none", "1.14"],
    ["the order of clusterDNS", dns("a", "b"), dns("b", "a"), "replaces-all", "1.15"],
    ["an empty kubelet", {}, { kubelet: {} }, "none", "1.0"],
    ["an empty kubelet", {}, { kubelet: {} }, "replaces-all", "1.14"],
    ["a field that the release prunes", {}, { cpuOptions: { nestedVirtualization: "enabled" } }, "none", "1.12"],
    ["a role that cannot change", { role: "a" }, { role: "b" }, "may-replace", "1.6"],
    ["a role", { role: "a" }, { role: "b" }, "replaces-all", "1.7"],
    ["a placeholder that stays", { role: "${ROLE}" }, { role: "${ROLE}" }, "none"],
    ["another placeholder", { role: "${ROLE}" }, { role: "${NODE_ROLE}" }, "may-replace"],
    ["a new tag with a placeholder", { tags: { a: "b" } }, { tags: { a: "b", team: "${TEAM}" } }, "replaces-all"],
    ["a placeholder in user data", { userData: "join ${A}\n" }, { userData: "join ${B}\n" }, "may-replace"],
    ["a line beside a placeholder", { userData: "join ${A}\n" }, { userData: "join ${A}\nsync\n" }, "replaces-all"],
  ])("%s: %j to %j is %s %s", async (_name, from, to, effect, karpenterVersion) => {
    const result = await diffOf(cluster(general, nodeClass(from)), cluster(general, nodeClass(to)), {
      karpenterVersion,
    });
    expect(fates(result)).toEqual([`general ${effect}`]);
  });

  it.each<[object, object, RegExp]>([
    [{ userData: "sync\nreboot\n" }, { userData: "# why\n\n  sync\nreboot" }, /^Only comments or spaces/],
    [{ userData: "sync\nreboot\n" }, { userData: "sync reboot\n" }, /^The user data changes\.$/],
    [{ tags: { userData: "a" } }, { tags: { userData: "b" } }, /^Changes from a to b\.$/],
  ])("from %j to %j is said to be %s", async (from, to, message) => {
    const { pools } = await diffOf(cluster(general, nodeClass(from)), cluster(general, nodeClass(to)));
    expect(pools[0]!.reasons.map((reason) => reason.message)).toEqual([expect.stringMatching(message)]);
  });

  it("is marked at the line of user data that changes, and only in the pools that use it", async () => {
    const other = pool("other", [], { node: { nodeClassRef: { name: "other" } } });
    const files = (script: string) => ({
      "pools.yaml": yaml(other, general),
      "class.yaml": `apiVersion: karpenter.k8s.aws/v1\nkind: EC2NodeClass\nmetadata: { name: default }\nspec:\n  userData: |\n    #!/bin/bash\n    ${script}\n`,
    });
    const result = await diffOf(files("echo a"), files("echo secret"));
    expect(fates(result)).toEqual(["general replaces-all", "other none"]);
    expect(result.pools[0].reasons).toMatchObject([{ path: "spec.userData", file: "new/class.yaml", line: 7 }]);
    expect(JSON.stringify(result.pools)).not.toContain("secret");
  });

  it("is reported by itself if no pool in the input uses it", async () => {
    const options = { failOnEffect: ["replaces-all"] };
    const result = await diffOf(cluster(nodeClass()), cluster(nodeClass({ tags: { a: "b" } })), options);
    expect(result).toMatchObject({
      pools: [],
      nodeClasses: [{ name: "default", effect: "replaces-all" }],
      exitCode: 1,
    });
  });

  it("deletes no node when it is deleted, but stops its pools", async () => {
    const { pools } = await diffOf(cluster(general), { "karpenter.yaml": yaml(general) });
    expect(pools).toMatchObject([{ effect: "new-nodes-only", stopsLaunching: true, pace: null }]);
  });

  it("replaces every node when it is renamed", async () => {
    const renamed = [
      { metadata: { name: "next" } },
      { spec: { template: { spec: { nodeClassRef: { name: "next" } } } } },
    ];
    const result = await diffOf(
      cluster(general),
      cluster(merged(nodeClass(), renamed[0]), merged(general, renamed[1])),
    );
    expect(result).toMatchObject({ pools: [{ effect: "replaces-all", stopsLaunching: false }], nodeClasses: [] });
  });
});

describe("a pool", () => {
  it.each<[unknown[], unknown[], string]>([
    [[isIn(FAMILY, "m5", "c5")], [isIn(FAMILY, "c5", "m5")], "none"],
    [[isIn(FAMILY, "m5")], [isIn(FAMILY, "m5", "c5")], "new-nodes-only"],
    [[isIn(FAMILY, "m5", "c5")], [isIn(FAMILY, "m5")], "replaces-some"],
    [[isIn(FAMILY, "m5")], [isIn(FAMILY, "m6i")], "replaces-all"],
    [
      [isIn(FAMILY, "m5")],
      [isIn(FAMILY, "m5"), isIn(ARCH, "amd64"), isIn("kubernetes.io/os", "linux")],
      "new-nodes-only",
    ],
    [[isIn(FAMILY, "m5", "m99x")], [isIn(FAMILY, "m5")], "replaces-some"],
    [[isIn(FAMILY, "m5", "m99x")], [isIn(FAMILY, "m99x")], "replaces-some"],
    [[], [isIn(CAPACITY, "on-demand")], "replaces-some"],
    [[], [isIn(CAPACITY, "on-demand", "spot")], "new-nodes-only"],
    [[], [isIn("team", "a")], "replaces-all"],
    [[], [{ key: "team", operator: "NotIn", values: ["a"] }], "new-nodes-only"],
    [[], [isIn(ZONE, "eu-west-1a")], "may-replace"],
    [[isIn(ZONE, "${A}")], [isIn(ZONE, "${B}")], "may-replace"],
    [[isIn(ZONE, "${A}")], [isIn(ZONE, "eu-west-1a")], "may-replace"],
  ])("from the requirements %j to %j: %s", async (from, to, effect) => {
    expect(fates(await diffOf(cluster(pool("a", from)), cluster(pool("a", to))))).toEqual([`a ${effect}`]);
  });

  it.each<[object, object, string]>([
    [{}, { node: { expireAfter: "43200m" } }, "none"],
    [{}, { node: { terminationGracePeriod: "1h" } }, "replaces-all"],
    [{}, { spec: { limits: { cpu: 10 }, weight: 2 } }, "new-nodes-only"],
    [{}, { spec: { disruption: { consolidateAfter: "1m" } } }, "none"],
    [{ spec: { replicas: 3 } }, { spec: { replicas: 4 } }, "new-nodes-only"],
    [{ spec: { replicas: 3 } }, { spec: { replicas: 2 } }, "replaces-some"],
    [{ spec: { replicas: 3 } }, { spec: { replicas: 0 } }, "deletes-all"],
    [{}, { spec: { replicas: 3 } }, "may-replace"],
  ])("from %j to %j: %s", async (from, to, effect) => {
    expect(fates(await diffOf(cluster(pool("a", [], from)), cluster(pool("a", [], to))))).toEqual([`a ${effect}`]);
  });

  it("keeps its nodes when replicas change in a release that prunes the field", async () => {
    const withReplicas = (replicas: number) => cluster(pool("a", [], { spec: { replicas } }));
    expect(fates(await diffOf(withReplicas(3), withReplicas(0), { karpenterVersion: "1.7" }))).toEqual(["a none"]);
  });

  it("loses all of its nodes at once when it is renamed", async () => {
    const result = await diffOf(cluster(general), cluster(pool("main", [])));
    expect(fates(result)).toEqual(["general deletes-all", "main added"]);
    expect(result.pools[0]).toMatchObject({
      reasons: [
        { file: "old/karpenter.yaml", line: 2, side: "old", message: expect.stringContaining("renamed to main") },
      ],
      pace: { state: "at-once" },
    });
  });
});
