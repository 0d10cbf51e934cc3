import { expect, it } from "vitest";
import { kyverno } from "../../cli/engines/kyverno.ts";
import { describeWith } from "./requirements.ts";
import { findings, kustomized, message, objects, pool, runOn } from "./sample-pack.ts";

function clusterPolicy({
  name = "paused",
  kinds = ["karpenter.sh/v1/NodePool"],
  expression = "!variables.paused",
  rule = {},
} = {}) {
  const cel = {
    variables: [{ name: "paused", expression: "object.spec.paused" }],
    expressions: [{ expression, message }],
  };
  const match = { any: [{ resources: { kinds, operations: ["CREATE", "UPDATE"] } }] };
  return {
    apiVersion: "kyverno.io/v1",
    kind: "ClusterPolicy",
    metadata: { name },
    spec: { rules: [{ name: "check", match, validate: { failureAction: "Audit", cel }, ...rule }] },
  };
}

const run = (policies: object[], given = objects) =>
  runOn(kyverno, kustomized("kyverno/cluster-policies", policies), given);

describeWith(kyverno.binaries, kyverno.name, () => {
  it("reports failures, and takes a false precondition for a pass", async () => {
    const never = clusterPolicy({
      name: "never",
      rule: { celPreconditions: [{ name: "never", expression: "false" }] },
    });
    const core = clusterPolicy({ name: "core", kinds: ["v1/ConfigMap"], expression: "true" });
    expect(await run([clusterPolicy(), never, core])).toEqual(findings);
  });

  it("keeps each object's index when it splits a large batch and runs look-alikes once", async () => {
    const many = Array.from({ length: 301 }, (_, index) =>
      pool(`pool-${index}`, { paused: index % 99 === 0, match: index % 200 }),
    );
    const found = await run([clusterPolicy()], many);
    expect(found.map(({ index }) => index).sort((a, b) => a - b)).toEqual([0, 99, 198, 297]);
  });

  it.each([
    ["an error at run time", { expression: "object.spec.absent == 1" }, "no such key"],
    ["an error at compile time", { expression: "absent(1)" }, /did not judge|left out/],
    [
      "an error in a precondition",
      { rule: { celPreconditions: [{ name: "a", expression: "object.a.b" }] } },
      "did not judge",
    ],
    ["a policy dropped for its braces", { expression: "'{{ x }}' != ''" }, "left out"],
    ["a policy dropped for a long rule name", { rule: { name: "a".repeat(64) } }, "left out"],
    [
      "a dropped policy that matches no object",
      { kinds: ["v1/Secret"], rule: { name: "a".repeat(64) } },
      "did not load",
    ],
  ])("throws on %s", async (_, change, error) => {
    await expect(run([clusterPolicy(), clusterPolicy({ name: "broken", ...change })])).rejects.toThrow(error);
  });

  it("throws when a Pod rule is copied to controllers", async () => {
    const deployment = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec: {} };
    const policy = clusterPolicy({ kinds: ["Pod"], expression: "true" });
    await expect(run([policy], [deployment])).rejects.toThrow("did not load exactly 1 rules");
  });
});
