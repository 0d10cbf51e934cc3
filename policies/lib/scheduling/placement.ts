// Which pools a workload's pods can land on.
import {
  all,
  any,
  deferred,
  lookUp,
  not,
  related,
  text,
  type Condition,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { CONTROLLER_LABEL, NODE_POOL_LABEL, PLATFORM_LABEL } from "../../../karpenter/scheduling/labels.ts";
import { PROVISIONER_DEFAULTS } from "../../../karpenter/scheduling/pool.ts";
import { nodePool, provisioner, type NodePool, type PodSpec, type Workload } from "../../resources/index.ts";
import { allowsAbsence, rejectsName, type Requirement } from "../requirements/operators.ts";
import { isAutoModePool } from "../requirements/providers.ts";
import { requiredTerms } from "./node-selection.ts";
import { canonical, conflictsWithExpression, conflictsWithLabel, definesLabel, excludesValue } from "./requirements.ts";
import { hasUntoleratedTaint } from "./tolerations.ts";

/** Terms are alternatives, so a test must hold for some expression of each. */
function everyTermHas(podSpec: PodSpec, test: (expression: Requirement) => Condition): Condition {
  const terms = requiredTerms(podSpec);
  return all(
    terms.hasMembers(),
    terms.every(({ matchExpressions }) => matchExpressions.some(test)),
  ).explainedBy(terms.some(({ matchExpressions }) => matchExpressions.some(test)).at(terms));
}

export function labelsRuleOut(pool: NodePool, podSpec: PodSpec): Condition {
  return any(
    podSpec.nodeSelector.some((key, value) => conflictsWithLabel(pool, key, value).at(key)),
    everyTermHas(podSpec, (expression) => conflictsWithExpression(pool, expression)),
  ).named("labels_rule_out_pool", "The pod asks for a label that no node of the pool can have.");
}

/** `labelsRuleOut` reads a pool as it is written, so a Provisioner seems to it wider than it is. */
export function defaultsRuleOut(pool: NodePool, podSpec: PodSpec): Condition {
  const defaultFor = (key: Text): Text =>
    lookUp(PROVISIONER_DEFAULTS, canonical(key))
      .onlyIf(not(definesLabel(pool, canonical(key))))
      .named("provisioner_default");
  return all(
    pool.resource.is(provisioner),
    any(
      podSpec.nodeSelector.some((key, value) => not(defaultFor(key).orElse(value).equals(value))),
      everyTermHas(podSpec, (wanted) =>
        all(defaultFor(wanted.key).isPresent(), rejectsName(wanted, defaultFor(wanted.key))),
      ),
    ),
  );
}

/** It gives the reasons as well. */
export function rulesOut(pool: NodePool, podSpec: PodSpec): Condition {
  return deferred(() => any(labelsRuleOut(pool, podSpec), hasUntoleratedTaint(pool, podSpec))).named(
    "pool_is_ruled_out",
  );
}

/** Some pool that the pods can use passes the test. */
export function someUsablePool(podSpec: PodSpec, test: (pool: NodePool) => Condition | boolean): Condition {
  return related(nodePool).some((pool) => all(test(pool), not(rulesOut(pool, podSpec))));
}

export function fitsSomePool(podSpec: PodSpec): Condition {
  return someUsablePool(podSpec, () => true).named("fits_some_pool");
}

export function fitsNoPool(podSpec: PodSpec): Condition {
  return not(fitsSomePool(podSpec)).explainedBy(related(nodePool).some((pool) => rulesOut(pool, podSpec)));
}

/** The pods can run only on a node that has a label whose key passes the test. */
export function requiresLabel(podSpec: PodSpec, test: (key: Text) => Condition): Condition {
  return any(
    podSpec.nodeSelector.some(test),
    everyTermHas(podSpec, (expression) => all(not(allowsAbsence(expression)), test(expression.key))),
  );
}

/** For a value that is no number. */
export function podExcludesValue(podSpec: PodSpec, key: string, value: string): Condition {
  const selected = podSpec.nodeSelector.get(key);
  return any(
    all(selected.isPresent(), not(selected.equals(value))),
    everyTermHas(podSpec, (expression) => all(expression.key.equals(key), rejectsName(expression, text(value)))),
  );
}

export function poolExcludesValue(pool: NodePool, key: string, value: string): Condition {
  return excludesValue(pool, text(key), text(value));
}

export function isPlatformLabel(key: Text): Condition {
  return key.matches(PLATFORM_LABEL);
}

/** EKS Auto Mode keeps these two pools outside any repository. */
export function mayUseBuiltInPool(podSpec: PodSpec): Condition {
  const allowsOne = any(
    ...["system", "general-purpose"].map((name) => not(podExcludesValue(podSpec, NODE_POOL_LABEL, name))),
  );
  const namesOne = any(
    podSpec.nodeSelector.has(NODE_POOL_LABEL),
    everyTermHas(podSpec, ({ key, operator }) => all(key.equals(NODE_POOL_LABEL), operator.equals("In"))),
  );
  return all(allowsOne, any(namesOne, related(nodePool).some(isAutoModePool)));
}

export function requiresKarpenterLabel(podSpec: PodSpec): Condition {
  return requiresLabel(podSpec, (key) =>
    all(key.matches(/^karpenter\.[^/]+\//), not(key.equals(CONTROLLER_LABEL))),
  ).named("requires_karpenter_label");
}

/** No node but Karpenter's will do: the pods need one of its labels, or a custom label that a pool defines. */
export function needsKarpenterNode(podSpec: PodSpec): Condition {
  const isPoolsOwn = (key: Text): Condition =>
    all(
      not(isPlatformLabel(key)),
      not(key.startsWith("karpenter.")),
      related(nodePool).some((pool) => definesLabel(pool, key)),
    );
  return any(
    all(requiresKarpenterLabel(podSpec), not(mayUseBuiltInPool(podSpec))),
    requiresLabel(podSpec, isPoolsOwn),
  ).named("needs_karpenter_node", "The pods can run on no node but one that Karpenter launches.");
}

/** No owner is judged in its place, which keeps one fault to one finding. */
export function standsAlone({ metadata }: Workload): Condition {
  return not(
    metadata.ownerReferences.some(({ kind }) =>
      kind.isOneOf(["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"]),
    ),
  ).named("stands_alone");
}
