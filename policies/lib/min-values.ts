// Upper bounds on how many values of a label a pool leaves, to hold against `minValues`.
import { all, any, native, not, type Condition, type Text } from "../../codegen/dsl/index.ts";
import { isList } from "../../codegen/ir/data.ts";
import type { NodePool } from "../resources/index.ts";
import { ARCH_KEYS, instanceKey, NAME_PARTS, OS_KEYS, type NamePart } from "./instance-labels.ts";
import { isEc2Pool } from "./providers.ts";
import { holdsNames, isRuledOut, type Requirement } from "./requirements.ts";
import { CAPACITY_TYPE_LABEL } from "./well-known-labels.ts";

/** Twice the most that `minValues` can be. Sifting a longer list could exceed CEL's cost limit. */
const LONGEST_SIFTED_LIST = 100;

/** The CRD refuses an `In` that is shorter than its own `minValues`. */
function someMinimum({ requirements }: NodePool, test: (requirement: Requirement) => Condition): Condition {
  return requirements.some((requirement) => {
    const { minValues, operator, values } = requirement;
    const isRefusedByCrd = all(operator.equals("In"), values.count().lessThan(minValues));
    return all(minValues.greaterThan(1), not(isRefusedByCrd), test(requirement)).at(minValues);
  });
}

/** Each value of the list gives the label one value at most. A family has many sizes. */
function determines(pool: NodePool, listKey: Text, key: Text, { label }: NamePart): Condition {
  const isFamily = listKey.equals(instanceKey(pool, "family"));
  return all(key.equals(instanceKey(pool, label)), holdsNames(pool, listKey), label !== "size" || not(isFamily));
}

export function hasTooFewValues(pool: NodePool): Condition {
  return someMinimum(pool, ({ key, minValues }) =>
    any(
      pool.nodeLabels.has(key),
      all(key.isOneOf([...ARCH_KEYS, ...OS_KEYS]), minValues.greaterThan(2), isEc2Pool(pool)),
      all(key.equals(CAPACITY_TYPE_LABEL), minValues.greaterThan(3)),
      pool.requirements.some((list) =>
        all(
          list.operator.equals("In"),
          any(list.key.equals(key), ...NAME_PARTS.map((part) => determines(pool, list.key, key, part))),
          list.values.count().atMost(LONGEST_SIFTED_LIST),
          list.values.count((value) => not(isRuledOut(pool, list.key, value))).lessThan(minValues),
        ),
      ),
    ),
  );
}

export function hasTooFewDistinctValues(pool: NodePool): Condition {
  const fallsShort = ({ values }: Requirement, { minValues }: Requirement, read: RegExp): Condition =>
    native("a count of distinct values", [minValues, values], ([least, list]) => {
      if (!isList(list) || !list.every((value) => typeof value === "string")) return [];
      const distinct = new Set(list.map((value) => read.exec(value)?.[1])).size;
      return distinct < Number(least) ? [{}] : [];
    });
  const partOfName = ({ before, characters }: NamePart): RegExp =>
    new RegExp(`${before.source}(${characters.source}*)`);
  return someMinimum(pool, (minimum) =>
    pool.requirements.some((list) =>
      all(
        list.operator.equals("In"),
        any(
          all(list.key.equals(minimum.key), fallsShort(list, minimum, /(.*)/)),
          ...NAME_PARTS.map((part) =>
            all(determines(pool, list.key, minimum.key, part), fallsShort(list, minimum, partOfName(part))),
          ),
        ),
      ),
    ),
  );
}
