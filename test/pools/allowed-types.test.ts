import { expect, it } from "vitest";
import { allowsInstanceType, nodePool } from "../../cli/library/resources.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { not, rule, type Condition } from "../../codegen/dsl/index.ts";
import { Unknown, type DataMap } from "../../codegen/ir/data.ts";
import { FAMILY, isIn, pool } from "./objects.ts";

function messagesOn(families: unknown[], wrap = (condition: Condition) => condition) {
  const own = rule({
    id: "pool-allows-gpus",
    severity: "warning",
    summary: "A NodePool with GPUs",
    on: nodePool,
    exactly: (subject) =>
      wrap(
        allowsInstanceType(
          subject,
          (type) => type.cpu <= 4 && type.label("karpenter.k8s.aws/instance-gpu-name") !== undefined,
        ),
      ),
    message: "GPUs are costly.",
    remedy: "Exclude them.",
  });
  const found = createJudge([own], { preset: "all" }).judge({
    object: pool("a", [isIn(FAMILY, ...families)]) as DataMap,
  });
  return found.map(({ message, rule }) => message ?? rule.message);
}

it("lets a user's rule ask which instance types a pool allows", () => {
  expect(messagesOn(["m5", "g5"])).toEqual(["GPUs are costly. It allows g5.xlarge."]);
  expect([messagesOn(["m5"]), messagesOn(["m5"], not)]).toEqual([[], ["GPUs are costly."]]);
});

it("says neither yes nor no of a pool with a placeholder", () => {
  const families = ["m5", new Unknown("${FAMILY}")];
  expect([messagesOn(families), messagesOn(families, not)]).toEqual([[], []]);
});
