import { RESOURCE, type Value } from "../ir/nodes.ts";
import type { Rule, RuleDescription } from "../ir/rule.ts";
import { memoized } from "../ir/traverse.ts";
import { clusterOf, type Cluster } from "../ir/versions.ts";
import { NODE, toConditionNode, type ConditionLike, type HasValue } from "./conditions.ts";
import type { View } from "./views.ts";

export type { Cluster };

export interface RuleDefinition<Shape> extends RuleDescription {
  readonly on: View<Shape>;
  /** True for a resource that has the fault. */
  readonly when: (resource: Shape, cluster: Cluster) => ConditionLike;
  /** Where to show a finding that `when` does not place. The default is the resource's kind. */
  readonly at?: (resource: Shape) => HasValue;
}

const KIND_FIELD: Value = { kind: "field", of: RESOURCE, key: "kind" };

/** Rules on one view then share its nodes, and all that is derived from them. */
const openedOnce = memoized((view: View<unknown>) => view.open(RESOURCE));

export function rule<Shape>({ on, when, at, ...description }: RuleDefinition<Shape>): Rule {
  return {
    ...description,
    types: on.types,
    build(settings) {
      const resource = openedOnce(on) as Shape;
      const cluster = clusterOf(settings);
      return { condition: toConditionNode(when(resource, cluster)), at: at?.(resource)[NODE] ?? KIND_FIELD };
    },
  };
}
