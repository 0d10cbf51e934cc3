// What a pool's requirements and labels leave, judged from their own values and with no table of instance types.
import { all, any, choose, not, number } from "../../codegen/dsl/index.ts";
import type { Condition, List, Numeric, Target, Text } from "../../codegen/dsl/index.ts";
import type { NodePool } from "../resources/index.ts";
import { hasImpossibleRequirement } from "./impossible-values.ts";
import { INSTANCE_TYPE_KEYS, instanceKey, NAME_PARTS } from "./instance-labels.ts";
import { isEc2Pool } from "./providers.ts";

export type Requirement = Parameters<Parameters<NodePool["requirements"]["some"]>[0]>[0];

const MOST_VALUES = 250;
const MOST_PAIRS = 1000;

function lists(values: List<Text>, value: Text): Condition {
  return values.some((listed) => listed.equals(value));
}

function refusesByList({ operator, values }: Requirement, value: Text): Condition {
  return any(
    all(operator.equals("In"), values.hasMembers(), not(lists(values, value))),
    all(operator.equals("NotIn"), lists(values, value)),
    operator.equals("DoesNotExist"),
  );
}

/** Tests the least whole number that a `Gt` or `Gte` lets through. */
export function lowerBound({ operator, values }: Requirement, test: (least: Numeric) => Condition): Condition {
  const margin = choose(operator.equals("Gt"), number(1), number(0));
  return all(
    operator.isOneOf(["Gt", "Gte"]),
    values.some((bound) => test(bound.asInteger().plus(margin))),
  );
}

function isAboveUpperBound({ operator, values }: Requirement, value: Numeric): Condition {
  const margin = choose(operator.equals("Lt"), number(1), number(0));
  return all(
    operator.isOneOf(["Lt", "Lte"]),
    values.some((bound) => value.greaterThan(bound.asInteger().minus(margin))),
  );
}

function isRefused({ requirements, nodeLabels }: NodePool, key: Text, value: Text, isNumber = true): Condition {
  const isOutOfBounds = (requirement: Requirement): Condition =>
    any(
      lowerBound(requirement, (least) => value.asInteger().lessThan(least)),
      isAboveUpperBound(requirement, value.asInteger()),
    );
  return any(
    requirements.some((other) =>
      all(other.key.equals(key), any(refusesByList(other, value), isNumber && isOutOfBounds(other))),
    ),
    all(nodeLabels.has(key), not(nodeLabels.get(key).equals(value))),
  );
}

/** Whether the key's values are names of instance types or families. */
export function holdsNames(pool: NodePool, key: Text): Condition {
  return all(any(key.isOneOf(INSTANCE_TYPE_KEYS), key.equals(instanceKey(pool, "family"))), isEc2Pool(pool));
}

/** No node of the pool can have this label, because of what the pool says of it or of a part of its name. */
export function isRuledOut(pool: NodePool, key: Text, value: Text): Condition {
  const byPart = NAME_PARTS.map(({ label, before, characters }) => {
    const part = value.capture(before, characters);
    return all(part.matches(/./), isRefused(pool, instanceKey(pool, label), part, label === "generation"));
  });
  return any(isRefused(pool, key, value), all(holdsNames(pool, key), any(...byPart)));
}

function leavesNoValue(pool: NodePool, requirement: Requirement): Condition {
  const { key, operator, values } = requirement;
  const someOnKey = (test: (other: Requirement) => Condition): Condition =>
    pool.requirements.some((other) => all(other.key.equals(key), test(other)));
  return any(
    all(
      operator.equals("In"),
      values.hasMembers(),
      values.every((value) => isRuledOut(pool, key, value)),
    ),
    all(not(operator.equals("In")), pool.nodeLabels.has(key), refusesByList(requirement, pool.nodeLabels.get(key))),
    lowerBound(requirement, (least) => someOnKey((other) => isAboveUpperBound(other, least))),
    all(
      operator.equals("DoesNotExist"),
      someOnKey((other) => other.operator.isOneOf(["Exists", "Gt", "Gte", "Lt", "Lte"])),
    ),
  );
}

export function hasContradiction(pool: NodePool): Condition {
  const { requirements } = pool;
  // Two lists for one key are equally to blame, so that fault is shown once, on the whole.
  const culprit = requirements.some((requirement) => {
    const listsForKey = requirements.count(({ key, operator }) =>
      all(key.equals(requirement.key), operator.equals("In")),
    );
    return all(listsForKey.atMost(1), leavesNoValue(pool, requirement)).at(requirement);
  });
  // Each value is weighed against each requirement. Past these sizes CEL would give up, which Kyverno counts as a finding.
  const values = requirements.sum((requirement) => requirement.values.count()).named("value_count");
  const isAffordable = all(values.atMost(MOST_VALUES), values.times(requirements.count()).atMost(MOST_PAIRS));
  return all(
    isAffordable,
    requirements.some((requirement) => leavesNoValue(pool, requirement)),
  )
    .named("requirements_contradict")
    .at(requirements, culprit);
}

/** Otherwise the pool is already reported for launching nothing. */
export function isSatisfiable(pool: NodePool, target: Target): Condition {
  return not(any(hasImpossibleRequirement(pool, target), hasContradiction(pool)));
}
