// What a pool's requirements and labels leave, judged from their own values and with no table of instance types.
import {
  all,
  any,
  deferred,
  not,
  seq,
  type Cluster,
  type Condition,
  type Numeric,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { INSTANCE_TYPE_KEYS, NAME_PARTS } from "../../../karpenter/scheduling/labels.ts";
import { COMPARISONS } from "../../../karpenter/scheduling/operators.ts";
import type { ItemOf, NodePool } from "../../resources/index.ts";
import { hasImpossibleRequirement } from "../labels/impossible-values.ts";
import { instanceKey } from "../labels/instance.ts";
import { rejects, rejectsName, startsAbove, type Requirement } from "./operators.ts";

const MOST_VALUES = 250;
const MOST_PAIRS = 1000;

function isRefused({ requirements, nodeLabels }: NodePool, key: Text, value: Text, refuses = rejects): Condition {
  return any(
    requirements.some((other) => all(other.key.equals(key), refuses(other, value))),
    all(nodeLabels.has(key), not(nodeLabels.get(key).equals(value))),
  );
}

/** Whether the key's values are names of instance types or families. */
export function holdsNames(pool: NodePool, key: Text): Condition {
  return any(key.isOneOf(INSTANCE_TYPE_KEYS), key.equals(instanceKey(pool, "family")));
}

/** No node of the pool can have this label, because of what the pool says of it or of a part of its name. */
export function isRuledOut(pool: NodePool, key: Text, value: Text): Condition {
  const byPart = ({ label, before, characters }: (typeof NAME_PARTS)[number]): Condition => {
    const refuses = label === "generation" ? rejects : rejectsName;
    return all(
      label === "family" || value.matches(seq(before, characters)),
      isRefused(pool, instanceKey(pool, label), value.capture(before, characters), refuses),
    );
  };
  return any(
    isRefused(pool, key, value),
    all(
      holdsNames(pool, key),
      deferred(() => any(...NAME_PARTS.map(byPart))),
    ),
  );
}

function leavesNoValue(pool: NodePool, requirement: Requirement): Condition {
  const { key, operator, values } = requirement;
  const clashes = (other: Requirement): Condition =>
    any(
      startsAbove(requirement, other),
      all(operator.equals("DoesNotExist"), other.operator.isOneOf(["Exists", ...COMPARISONS])),
    );
  return any(
    all(
      operator.equals("In"),
      values.every((value) => isRuledOut(pool, key, value)),
    ),
    all(pool.nodeLabels.has(key), rejects(requirement, pool.nodeLabels.get(key))),
    pool.requirements.some((other) => all(other.key.equals(key), clashes(other))),
  );
}

/** The CRD refuses it, and that is the fault to report. */
function hasEmptyList({ requirements }: NodePool): Condition {
  return requirements
    .some(({ operator, values }) => all(operator.equals("In"), not(values.hasMembers())))
    .named("has_empty_list");
}

/** Each value is weighed against each requirement. Past these sizes CEL would give up, which Kyverno counts as a finding. */
export function isAffordable({ requirements }: NodePool, passes?: Numeric): Condition {
  const values = requirements.sum((requirement) => requirement.values.count()).named("value_count");
  const weighed = passes ? values.times(passes) : values;
  return all(weighed.atMost(MOST_VALUES), weighed.times(requirements.count()).atMost(MOST_PAIRS));
}

export function hasContradiction(pool: NodePool): Condition {
  const { requirements } = pool;
  // Two lists for one key are equally to blame, so that fault is shown once, on the whole.
  const isCulprit = (requirement: ItemOf<NodePool["requirements"]>): Condition => {
    const listsForKey = requirements.count(({ key, operator }) =>
      all(key.equals(requirement.key), operator.equals("In")),
    );
    return all(listsForKey.atMost(1), leavesNoValue(pool, requirement)).at(requirement);
  };
  return all(
    isAffordable(pool),
    not(hasEmptyList(pool)),
    requirements.some((requirement) => leavesNoValue(pool, requirement)),
  )
    .named("requirements_contradict")
    .at(
      requirements,
      deferred(() => requirements.some(isCulprit)),
    );
}

/** Otherwise the pool is already reported for launching nothing. */
export function isSatisfiable(pool: NodePool, cluster: Cluster): Condition {
  return not(any(hasEmptyList(pool), hasImpossibleRequirement(pool, cluster), hasContradiction(pool)));
}
