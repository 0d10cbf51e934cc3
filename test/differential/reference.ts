// What a rule means to an engine: its portable form as it was written, with no simplifier, and joins as plain loops.
import type { KubeObject } from "../../cli/engines/engine.ts";
import { buildRule } from "../../codegen/compile/rules.ts";
import { compileCondition } from "../../codegen/evaluate/closures.ts";
import { createContext, type Context, type Surroundings, type Truth } from "../../codegen/evaluate/context.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { isSameResource, type Condition, type ResourceId } from "../../codegen/ir/nodes.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import type { Settings } from "../../codegen/ir/versions.ts";
import { DEFAULT_KARPENTER_VERSION } from "../../policies/index.ts";

export const SETTINGS: Settings = { versions: { karpenter: DEFAULT_KARPENTER_VERSION } };

export const conditionOf = (rule: Rule): Condition => rule.build(SETTINGS, "portable").condition;

export const isOfType = (object: KubeObject, types: readonly ResourceId[]) =>
  types.some((type) => isSameResource(type, object));

/** With no index and no memory. */
export function plainLoops(
  cluster: readonly KubeObject[],
  together: (other: KubeObject) => Truth = () => true,
): Surroundings {
  return {
    neighbours: ({ types }) =>
      cluster
        .filter((other) => isOfType(other, types) && together(other) !== false)
        .map((other) => ({ object: other as DataMap, isCertain: together(other) === true })),
    recall: (_loop, context, compute) => compute(context),
  };
}

export function contextOf(object: KubeObject, cluster: readonly KubeObject[]): Context {
  return createContext({ object: object as DataMap }, plainLoops(cluster));
}

/** For each object, whether the rule fires, or nothing if the rule is not for its type. */
export function verdictsOf(rule: Rule, objects: readonly KubeObject[]): Truth[] {
  const { condition, ignored } = buildRule(rule, SETTINGS, "portable");
  const fires = compileCondition({ kind: "all", conditions: [condition, { kind: "not", condition: ignored }] });
  return objects.map((object) => (isOfType(object, rule.types) ? fires(contextOf(object, objects)) : undefined));
}
