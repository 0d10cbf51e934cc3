import { all, any, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { nodePool } from "../../resources/index.ts";
import fix from "./fix.ts";

type Taint = Readonly<Record<"key" | "effect", Text>>;

function isSameAs(taint: Taint): (other: Taint) => Condition {
  return ({ key, effect }) => all(key.equals(taint.key), effect.equals(taint.effect));
}

export default rule({
  id: "taint-duplicated",
  severity: "error",
  summary: "The same taint key and effect twice",
  on: nodePool,
  when: ({ taints, startupTaints }) =>
    any(
      ...[taints, startupTaints].map((list) =>
        list.some((taint) => list.count(isSameAs(taint)).greaterThan(1)).at(list),
      ),
      startupTaints.some((taint) => taints.some(isSameAs(taint)).at(taint.key)),
    ),
  message: "The same taint key and effect appear twice. Karpenter rejects the NodePool and launches no nodes from it.",
  remedy: "Keep only one, even if their values differ. taints and startupTaints count as one list.",
  fix,
  details: `The API server accepts the pool, and only the controller checks it. One key with two different effects is allowed.`,
  symptoms: ["duplicate taint Key/Effect pair", "ValidationSucceeded"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodeclaim_validation.go"],
});
