// Upper bounds on how many values of a label a pool leaves, to hold against `minValues`.
import {
  all,
  any,
  deferred,
  native,
  not,
  type Condition,
  type ConditionLike,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { isList } from "../../../codegen/ir/data.ts";
import {
  ARCH_KEYS,
  CAPACITY_TYPE_LABEL,
  INSTANCE_TYPE_KEYS,
  NAME_PARTS,
  OS_KEYS,
  partOf,
} from "../../../karpenter/scheduling/labels.ts";
import type { ItemOf, NodePool } from "../../resources/index.ts";
import { instanceKey } from "../labels/instance.ts";
import { holdsNames, isAffordable, isRuledOut } from "./contradictions.ts";
import { isEc2Pool } from "./providers.ts";

type Requirement = ItemOf<NodePool["requirements"]>;

/** Twice the most that `minValues` can be. Sifting a longer list could exceed CEL's cost limit. */
const LONGEST_SIFTED_LIST = 100;

/** A placeholder, a wildcard or names run together may stand for any number of values. */
const ONE_VALUE = /^[\w.-]*$/;

/** The CRD refuses an `In` that is shorter than its own `minValues`. */
function someMinimum({ requirements }: NodePool, test: (requirement: Requirement) => Condition): Condition {
  return requirements.some((requirement) => {
    const { minValues, operator, values } = requirement;
    const isRefusedByCrd = all(operator.equals("In"), values.count().lessThan(minValues));
    return all(
      minValues.greaterThan(1),
      not(isRefusedByCrd),
      deferred(() => test(requirement)),
    ).at(minValues);
  });
}

/** Each value of the list gives the label one value at most. A family has many sizes. */
function determines(pool: NodePool, listKey: Text, key: Text): Condition {
  const isPart = NAME_PARTS.map(({ label }) =>
    all(key.equals(instanceKey(pool, label)), label !== "size" || listKey.isOneOf(INSTANCE_TYPE_KEYS)),
  );
  return any(listKey.equals(key), all(holdsNames(pool, listKey), any(...isPart)));
}

/** Some `In` list bounds the label's values, and is too short. One that leaves nothing is reported as a contradiction. */
function hasShortList(pool: NodePool, key: Text, isShort: (list: Requirement) => Condition): Condition {
  return pool.requirements.some((list) =>
    all(
      list.operator.equals("In"),
      determines(pool, list.key, key),
      isShort(list),
      list.values.every((value) => value.matches(ONE_VALUE)),
      any(
        not(isAffordable(pool)),
        list.values.some((value) => not(isRuledOut(pool, list.key, value))),
      ),
    ),
  );
}

/** The lists are sifted twice for each `minValues`. */
export function isAffordableToSift(pool: NodePool): Condition {
  return isAffordable(pool, pool.requirements.count(({ minValues }) => minValues.greaterThan(1)).times(2)).named(
    "is_small",
  );
}

export function hasTooFewValues(pool: NodePool, maySift: ConditionLike = true): Condition {
  return someMinimum(pool, ({ key, minValues }) =>
    any(
      pool.nodeLabels.has(key),
      all(key.isOneOf([...ARCH_KEYS, ...OS_KEYS]), minValues.greaterThan(2), isEc2Pool(pool)),
      all(key.equals(CAPACITY_TYPE_LABEL), minValues.greaterThan(3)),
      all(
        maySift,
        hasShortList(pool, key, (list) =>
          all(
            list.values.count().atMost(LONGEST_SIFTED_LIST),
            list.values.count((value) => not(isRuledOut(pool, list.key, value))).lessThan(minValues),
          ),
        ),
      ),
    ),
  );
}

export function hasTooFewDistinctValues(pool: NodePool): Condition {
  return someMinimum(pool, ({ key, minValues }) =>
    hasShortList(pool, key, (list) =>
      native(
        "a count of distinct values",
        [minValues, key, list.key, list.values],
        ([least, counted, listed, values]) => {
          if (!isList(values) || !values.every((value) => typeof value === "string")) return [];
          const part = NAME_PARTS.find(({ label }) => counted !== listed && String(counted).endsWith(label));
          const distinct = new Set(values.map((value) => (part ? partOf(value, part) : value)));
          return distinct.size < Number(least) ? [{}] : [];
        },
      ),
    ),
  );
}
