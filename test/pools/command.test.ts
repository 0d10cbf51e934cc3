import { describe, expect, it } from "vitest";
import type { Overview, Week } from "../../cli/pools/overview.ts";
import { karplint } from "../cli/karplint.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { ARCH, FAMILY, isIn, nodeClass, pool, TYPE, workload, yaml } from "./objects.ts";

const run = (files: Record<string, string>, ...args: string[]) =>
  withFiles(files, (cwd) => karplint(["pools", ".", ...args], { cwd }));

async function poolsIn(files: Record<string, string>, ...args: string[]) {
  const { exitCode, stdout } = await run(files, "--format", "json", ...args);
  expect(exitCode).toBe(0);
  return (JSON.parse(stdout) as Overview).pools;
}

const withBudgets = (name: string, ...budgets: object[]) =>
  pool(name, [], { spec: { disruption: { consolidateAfter: "1m", budgets } } });
const day = ({ windows }: Week, name: string) =>
  windows
    .filter(({ day }) => day === name)
    .map(({ from, to, limit, nodes }) => `${from}-${to} ${limit} ${nodes.join("+")}`.trim());

describe("as JSON", () => {
  it("describes a pool's types and workloads", async () => {
    const taints = [{ key: "team", effect: "NoSchedule" }];
    const tolerant = { tolerations: [{ operator: "Exists" }] };
    const requirements = [isIn(TYPE, "m5.large", "c5.2xlarge", "m7g.large", "m12i.large"), isIn(ARCH, "amd64")];
    const [open, tainted] = await poolsIn({
      "a.yaml": yaml(
        pool("open", requirements),
        pool("tainted", [isIn(TYPE, "m5.large"), isIn("karpenter.sh/capacity-type", "on-demand")], {
          node: { taints },
        }),
        nodeClass(),
        workload("web", { cpu: "1" }, { nodeSelector: { [FAMILY]: "m5" } }),
        workload("tiny", { cpu: "100m" }),
        workload("big", { cpu: "64" }, tolerant),
        workload("agent", { cpu: "1" }, { ...tolerant, nodeSelector: { [FAMILY]: "m5" } }, "DaemonSet"),
      ),
    });
    expect(open).toMatchObject({
      resource: { kind: "NodePool", name: "open" },
      file: "a.yaml",
      line: 2,
      provider: "aws",
      nodeClass: { name: "default", found: true },
      capacityTypes: ["spot", "on-demand"],
    });
    expect(open!.instanceTypes).toEqual({
      count: 2,
      exact: true,
      names: ["c5.2xlarge", "m5.large"],
      families: ["c5", "m5"],
      architectures: ["amd64"],
      cpu: { min: 2, max: 8 },
      memoryMiB: { min: 8192, max: 16384 },
      unknown: ["m12i.large"],
    });
    const fits = [open!, tainted!].map(({ workloads }) =>
      workloads.map(({ resource, fit }) => `${resource.name} ${fit}`),
    );
    expect(fits).toEqual([
      ["web no-instance-type", "tiny fits", "big maybe", "agent fits"],
      ["big no-instance-type", "agent fits"],
    ]);
    expect(tainted!.disruption).toMatchObject({
      consolidation: { enabled: true, policy: "WhenEmptyOrUnderutilized", afterSeconds: 0, limitedByBudgets: true },
      expiry: { enabled: true, afterSeconds: 720 * 3600, limitedByBudgets: false },
      spotInterruption: { enabled: false },
      terminationGracePeriod: { enabled: false, seconds: null },
      budgets: { state: "default" },
    });
  });

  it("lists only the workloads of the pool's cluster", async () => {
    const pools = await poolsIn({
      "clusters/a/all.yaml": yaml(pool("default", []), workload("a")),
      "clusters/b/all.yaml": yaml(pool("default", []), workload("b")),
      "base/app.yaml": yaml(workload("shared")),
    });
    expect(pools.map(({ workloads }) => workloads.map(({ resource }) => resource.name).sort())).toEqual([
      ["a", "shared"],
      ["b", "shared"],
    ]);
  });

  it("lays the budgets over the week for each reason", async () => {
    const [scheduled, monthly, broken, open, excessive] = await poolsIn({
      "a.yaml": yaml(
        withBudgets(
          "scheduled",
          { nodes: "20%", schedule: "0 22 * * sun", duration: "4h" },
          { nodes: "0", schedule: "30 1 * * mon", duration: "1h", reasons: ["Drifted"] },
          { nodes: "3", reasons: ["Empty"] },
        ),
        withBudgets("monthly", { nodes: "0", schedule: "@monthly", duration: "24h" }),
        withBudgets("broken", { nodes: "1", schedule: "0 0 * * 7", duration: "1h" }),
        withBudgets("open", { nodes: "${NODES}" }),
        withBudgets("excessive", { nodes: "150%" }),
      ),
    });
    const [drifted, underutilized, empty] = scheduled!.disruption.budgets.weeks;
    expect(day(drifted!, "Mon")).toEqual(["00:00-01:30 capped 20%", "01:30-02:30 blocked", "02:30-24:00 none"]);
    expect(day(underutilized!, "Sun")).toEqual(["00:00-22:00 none", "22:00-24:00 capped 20%"]);
    expect(day(empty!, "Mon")).toEqual(["00:00-02:00 capped 20%+3", "02:00-24:00 capped 3"]);
    expect([drifted, underutilized, empty].map((week) => week!.unlimitedMinutes / 60)).toEqual([163.5, 164, 0]);
    expect(monthly!.disruption.budgets.weeks[0]!.byDate).toEqual([
      { nodes: "0", schedule: "@monthly", duration: "24h" },
    ]);
    expect([broken, open, excessive].map((each) => each!.disruption.budgets.state)).toEqual([
      "invalid",
      "unknown",
      "invalid",
    ]);
  });

  it("knows how the old APIs and other providers differ", async () => {
    const beta = { ...pool("beta", []), apiVersion: "karpenter.sh/v1beta1" };
    const alpha = {
      apiVersion: "karpenter.sh/v1alpha5",
      kind: "Provisioner",
      metadata: { name: "alpha" },
      spec: { ttlSecondsAfterEmpty: 30 },
    };
    const azure = pool("azure", [], {
      node: { nodeClassRef: { group: "karpenter.azure.com", kind: "AKSNodeClass", name: "aks" } },
    });
    expect(await poolsIn({ "a.yaml": yaml(beta, alpha, azure) }, "--karpenter-version", "0.37.0")).toMatchObject([
      { disruption: { expiry: { limitedByBudgets: true }, budgets: { weeks: [{}, {}, {}, { reason: "Expired" }] } } },
      {
        instanceTypes: { architectures: ["amd64"] },
        capacityTypes: ["on-demand"],
        disruption: {
          consolidation: { policy: "WhenEmpty", afterSeconds: 30 },
          expiry: { enabled: false },
          budgets: { state: "unsupported" },
        },
      },
      { provider: "other", instanceTypes: null },
    ]);
  });

  it("applies Auto Mode's own limits", async () => {
    const nodeClassRef = { group: "eks.amazonaws.com", kind: "NodeClass", name: "default" };
    const types = [isIn(TYPE, "t3.small", "t3.medium")];
    const [plain, lasting] = await poolsIn({
      "a.yaml": yaml(
        pool("plain", types, { node: { nodeClassRef } }),
        pool("lasting", types, { node: { nodeClassRef, expireAfter: "Never" } }),
      ),
    });
    expect(plain).toMatchObject({
      instanceTypes: { names: ["t3.medium"] },
      disruption: { expiry: { afterSeconds: 14 * 86400 }, terminationGracePeriod: { seconds: 86400 } },
    });
    expect(lasting!.disruption.expiry).toMatchObject({ enabled: true, afterSeconds: 21 * 86400 });
  });

  it("tells a lifetime that is off from one that it cannot read", async () => {
    const pools = await poolsIn({
      "a.yaml": yaml(...["Never", "30d"].map((expireAfter) => pool(expireAfter, [], { node: { expireAfter } }))),
    });
    expect(pools.map(({ disruption }) => disruption.expiry.enabled)).toEqual([false, null]);
  });
});

describe("as text", () => {
  it("shows even a short time without a limit", async () => {
    const { stdout } = await run({
      "a.yaml": yaml(withBudgets("gap", { nodes: "0", schedule: "10 0 * * *", duration: "23h50m" })),
    });
    expect(stdout).toContain(`Wed  #${".".repeat(47)}\n`);
    expect(stdout).toContain("#  NO LIMIT: all may be disrupted at once, for 1h 10m a week");
  });

  it("keeps a name from driving the terminal", async () => {
    const { stdout } = await run({ "a.yaml": yaml(pool("a\x1b[2J", []), workload("b\x1b[2J")) });
    expect(stdout).toContain("NodePool/a\\x1b[2J");
    expect(stdout).not.toContain("\x1b");
  });
});

it.each([
  ["there is no pool", { "a.yaml": yaml(workload("web")) }, "found no NodePool or Provisioner"],
  [
    "a file cannot be read",
    { "a.yaml": yaml(pool("a", [])), "b.yaml": "apiVersion: karpenter.sh/v1\nkind: [NodePool\n" },
    "b.yaml",
  ],
])("exits with 2 when %s", async (_name, files, cause) => {
  expect(await run(files)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
});
