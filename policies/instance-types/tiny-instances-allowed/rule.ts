import { rule, type Condition } from "../../../codegen/dsl/index.ts";
import { listed } from "../../../karpenter/problem.ts";
import { GI, readAmount } from "../../../karpenter/scheduling/amounts.ts";
import { byTable, requirementsPath } from "../../lib/instance-types/pool.ts";
import { nodePool, type NodePool } from "../../resources/index.ts";

function allowsTinyTypes(pool: NodePool): Condition {
  return byTable(pool, ({ provider, types, isExact }, object) => {
    const tiny = types.filter(({ allocatable }) => (readAmount("memory", allocatable.get("memory")) ?? GI) < GI);
    if (provider !== "aws" || !isExact || tiny.length === 0) return [];
    const names = tiny.map(({ name }) => name);
    const message = `The NodePool allows ${listed(names, 3)}, with less than 1Gi of memory for pods. They are the cheapest, so Karpenter picks them when requests are low.`;
    return [{ message, path: requirementsPath(object) }];
  });
}

export default rule({
  id: "tiny-instances-allowed",
  severity: "info",
  summary: "A NodePool that allows instances with very little memory for pods",
  on: nodePool,
  exactly: allowsTinyTypes,
  message:
    "The NodePool allows instances with less than 1Gi of memory for pods. They are the cheapest, so Karpenter picks them when requests are low.",
  remedy: "Add the requirement karpenter.k8s.aws/instance-memory Gt 2047, or exclude the sizes nano and micro.",
  details: `A nano instance leaves about 74Mi for pods and a micro about 500Mi, which the node's own agents can use up. Pods that request
less than they use are then evicted from the node that was launched for them. Auto Mode launches no such size.`,
  symptoms: ["The node was low on resource: memory", "node.kubernetes.io/memory-pressure"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go"],
});
