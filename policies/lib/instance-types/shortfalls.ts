// Pools that leave no instance type, or fewer values of a label than they ask for.
import { all, type Cluster, type Condition, type Detail } from "../../../codegen/dsl/index.ts";
import type { NodePool } from "../../resources/index.ts";
import { isSatisfiable } from "../requirements/contradictions.ts";
import { GI, readAmount } from "./amounts.ts";
import { certainOf, strangersIn } from "./certainty.ts";
import { constraint, isAboutType, listed, typesAllowedBy, type Constraint } from "./constraints.ts";
import { byTable, requirementsPath } from "./pool.ts";
import { ARCH } from "./table.ts";

interface Degree {
  /** No type that the table lacks can change it. */
  readonly isCertain: boolean;
}

const leavesNothing = (constraints: readonly Constraint[]): boolean => typesAllowedBy(constraints).length === 0;

/** The first constraint after which nothing is left, last, after the fewest earlier ones that it clashes with. */
function clashIn(constraints: readonly Constraint[]): Constraint[] {
  const end = constraints.findIndex((_, index) => leavesNothing(constraints.slice(0, index + 1)));
  const upToCulprit = constraints.slice(0, end + 1);
  return upToCulprit.reduce((needed, each) => {
    const others = needed.filter((other) => other !== each);
    return leavesNothing(others) ? others : needed;
  }, upToCulprit);
}

function describeClash(constraints: readonly Constraint[], { isCertain }: Degree): Detail {
  const clash = clashIn(constraints.filter(isAboutType));
  const [culprit, ...others] = clash.toReversed();
  const beside = others.length > 0 ? ` together with ${others.map(({ text }) => text).join(" and ")}` : "";
  const message = isCertain
    ? `No instance type meets ${culprit?.text}${beside}, so the pool launches nothing.`
    : `No known instance type meets ${culprit?.text}${beside}. Unless EC2 has one that karplint lacks, the pool launches nothing.`;
  return { message, path: culprit?.path };
}

export function leavesNoType(pool: NodePool, cluster: Cluster, { isCertain }: Degree): Condition {
  const byTheTable = byTable(pool, ({ constraints, types }) => {
    if (types.length > 0) return [];
    const counted = isCertain ? certainOf(constraints) : constraints;
    return leavesNothing(counted) ? [describeClash(counted, { isCertain })] : [];
  });
  return all(byTheTable, isSatisfiable(pool, cluster));
}

/** The CRD refuses more, and a list that is shorter than its own minimum. */
const GREATEST_MINIMUM = 50;

function valuesLeft(constraints: readonly Constraint[], key: string): string[] {
  return [...new Set(typesAllowedBy(constraints).flatMap(({ labels }) => labels.get(key) ?? []))];
}

export function missesMinValues(pool: NodePool, { isCertain }: Degree): Condition {
  return byTable(pool, ({ constraints, types }) => {
    if (types.length === 0 || strangersIn(constraints).length > 0) return [];
    const certain = certainOf(constraints);
    return constraints.filter(isAboutType).flatMap((minimum) => {
      const { key, operator, values, minValues = 0, path = [] } = minimum;
      if (minValues === 0 || minValues > GREATEST_MINIMUM || (operator === "In" && values.length < minValues))
        return [];
      const left = valuesLeft(constraints, key);
      const isShortForGood = certain.includes(minimum) && valuesLeft(certain, key).length < minValues;
      if (left.length >= minValues || (isCertain && !isShortForGood)) return [];
      const types = `${isCertain ? "" : "known "}instance types that the pool allows`;
      const message = `minValues asks for ${minValues} values, and the ${types} have ${left.length} (${listed(left)}), so it launches nothing.`;
      return [{ message, path: [...path, "minValues"] }];
    });
  });
}

/** The pool has types, and certainly none of this architecture. */
export function lacksArchitecture(pool: NodePool, architecture: string): Condition {
  return byTable(pool, ({ constraints, types }) => {
    const certain = certainOf(constraints);
    if (types.length === 0 || !leavesNothing([...certain, constraint(ARCH, "In", [architecture])])) return [];
    const [culprit] = clashIn([constraint(ARCH, "In", [architecture]), ...certain]).toReversed();
    const message = `Every image of the node class is for ${architecture}, and ${culprit?.text} leaves no instance type of that architecture, so the pool launches nothing.`;
    return [{ message, path: culprit?.path }];
  });
}

export function allowsTinyTypes(pool: NodePool): Condition {
  return byTable(pool, ({ provider, types, isExact }, object) => {
    const tiny = types.filter(({ allocatable }) => (readAmount("memory", allocatable.get("memory")) ?? GI) < GI);
    if (provider !== "aws" || !isExact || tiny.length === 0) return [];
    const names = listed(
      tiny.map(({ name }) => name),
      3,
    );
    const message = `The pool allows ${names}, with under 1Gi of memory for pods. Karpenter picks these cheapest types when requests are low.`;
    return [{ message, path: requirementsPath(object) }];
  });
}
