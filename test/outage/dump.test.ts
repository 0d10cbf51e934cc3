// What the findings on a dump say. The fixtures in policies/outage/ hold when they fire, and where.
import { describe, expect, it } from "vitest";
import { checkText } from "../../cli/library/check.ts";
import { compileRule } from "../../codegen/compile/rules.ts";
import { TARGETS } from "../../codegen/targets/pack.ts";
import { reachOf } from "../../codegen/targets/reach.ts";
import { DEFAULT_KARPENTER_VERSION, families } from "../../policies/index.ts";
import { karplint } from "../cli/karplint.ts";
import {
  ago,
  claim,
  condition,
  lease,
  listOf,
  node,
  nodeClass,
  pendingPod,
  podBudget,
  pool,
  runningPod,
} from "./objects.ts";

const SETTINGS = { versions: { karpenter: DEFAULT_KARPENTER_VERSION } };

async function said(rule: string, ...objects: object[]): Promise<string[]> {
  const { findings } = await checkText(listOf(...objects, lease()), { config: false });
  return findings.filter((each) => each.rule === rule).map(({ message }) => message);
}

const NOT_READY = condition("Ready", "False", "UnhealthyDependents");
const denied = nodeClass("denied", [
  condition("ValidationSucceeded", "False", "RunInstancesAuthCheckFailed"),
  NOT_READY,
]);

it("no engine gets a rule that reads status", () => {
  const reached = families.outage.flatMap((rule) =>
    TARGETS.filter((target) => reachOf(compileRule(rule, SETTINGS, "portable"), target) === true),
  );
  expect(reached).toEqual([]);
});

describe("a finding", () => {
  it("says when the cause is IAM, and which pools that stops", async () => {
    expect(await said("nodeclass-not-ready", denied, pool("ml", { className: "denied" }), pool("web"))).toEqual([
      expect.stringMatching(/The cause is IAM.*NodePools: ml\.$/),
    ]);
  });

  it.each([
    [
      "Unauthorized",
      "User is not authorized to perform this operation due to a service control policy",
      /cause is IAM/,
    ],
    ["SpotQuotaExceeded", "", /cause is capacity.*quota/],
    ["SecurityGroupSubnetVPCMismatch", "", /spec\.securityGroupSelectorTerms/],
  ])("tells what is behind a launch that fails with %s", async (reason, message, cause) => {
    const stuck = claim("web-a", [condition("Launched", "Unknown", reason, message, 2)]);
    expect(await said("nodeclaim-not-launched", stuck)).toEqual([expect.stringMatching(cause)]);
  });

  it("names the fault in the user data of a node that never joins, and none where there is none", async () => {
    const stuck = claim("web-a", [condition("Launched", "True"), condition("Registered", "Unknown", "NodeNotFound")]);
    const bare = { amiFamily: "Custom", amiSelectorTerms: [{ id: "ami-0123456789abcdef0" }] };
    expect(await said("nodeclaim-not-registered", stuck, nodeClass("default", [], bare))).toEqual([
      expect.stringContaining("see custom-family-no-userdata"),
    ]);
    expect(await said("nodeclaim-not-registered", stuck, nodeClass("default"))).toEqual([
      expect.stringContaining("no cause in the node class"),
    ]);
  });

  it("gives each pool's reason once for a controller's Pending pods", async () => {
    const anywhere = (name: string) => {
      const pod = pendingPod(name, "");
      const terms = [{ matchExpressions: [{ key: "team", operator: "NotIn", values: ["web"] }] }];
      const affinity = {
        nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: terms } },
      };
      return { ...pod, spec: { containers: pod.spec.containers, affinity } };
    };
    const pools = [pool("web"), pool("batch", { limit: 8 }), pool("ml", { className: "denied" })];
    const messages = await said("pod-stays-pending", ...pools, denied, anywhere("api-a"), anywhere("api-b"));
    expect(messages).toEqual([
      expect.stringMatching(
        /web rules out team.*; batch has no room.*8 of its 8 cpu.*; ml is not ready.*IAM.*holds for api-b\.$/,
      ),
    ]);
  });

  it("takes a lack of capacity from the event of a claim that is gone, while it is recent", async () => {
    const event = (minutes: number) => ({
      apiVersion: "events.k8s.io/v1",
      kind: "Event",
      metadata: { name: "e", namespace: "default" },
      regarding: { kind: "NodeClaim", name: "web-x7k2p" },
      reason: "InsufficientCapacityError",
      note: "insufficient capacity, all requested instance types were unavailable during launch",
      deprecatedLastTimestamp: ago(minutes),
    });
    const after = (minutes: number) =>
      said("pod-still-waits-for-node", pool("web"), pendingPod("api", "web"), event(minutes));
    expect(await after(1)).toEqual([expect.stringContaining("The cause is capacity")]);
    expect(await after(50)).toEqual([expect.not.stringContaining("The cause is capacity")]);
  });
});

it("does not take the end of a pod's grace period for the time of the dump", async () => {
  const ending = runningPod("old", "a");
  const objects = [
    pool("web"),
    pendingPod("api", "web", 0),
    { ...ending, metadata: { ...ending.metadata, deletionTimestamp: ago(-60) } },
  ];
  expect(await said("pod-still-waits-for-node", ...objects)).toEqual([]);
});

it("pools shows what is wrong with each pool now", async () => {
  const held = [node("a", { deletionTimestamp: ago(60) }), runningPod("queue", "a"), podBudget("queue", 0)];
  const input = listOf(
    pool("ml", { className: "denied" }),
    pool("batch", { limit: 8 }),
    pool("web"),
    pool("idle"),
    denied,
    ...held,
    lease(),
  );
  const { stdout } = await karplint(["pools", "-"], { input });
  expect(stdout.match(/(?<=Status +)\S.*/g)).toEqual([
    expect.stringMatching(/^NOT READY: .*IAM/),
    "AT ITS LIMIT: it uses 8 of its 8 cpu",
    expect.stringMatching(/^NODE HELD: PodDisruptionBudget default\/queue holds a /),
    "ready",
  ]);
});
