// The model's operators as conditions.
import {
  all,
  any,
  choose,
  not,
  number,
  type Condition,
  type List,
  type Numeric,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { BOUNDS, COMPARISONS, SET_OPERATORS } from "../../../karpenter/scheduling/operators.ts";

export interface Requirement {
  readonly key: Text;
  readonly operator: Text;
  readonly values: List<Text>;
}

function namesWhere<Row>(table: Readonly<Record<string, Row>>, test: (row: Row) => boolean): string[] {
  return Object.entries(table).flatMap(([name, row]) => (test(row) ? [name] : []));
}

const LOWER = namesWhere(BOUNDS, ({ isLower }) => isLower);
const UPPER = namesWhere(BOUNDS, ({ isLower }) => !isLower);
const STRICT = namesWhere(BOUNDS, ({ isStrict }) => isStrict);

export function allowsAbsence({ operator }: Requirement): Condition {
  return operator.isOneOf(namesWhere(SET_OPERATORS, ({ absent }) => absent));
}

/** How far from its bound a comparison begins to hold. */
function margin({ operator }: Requirement): Numeric {
  return choose(operator.isOneOf(STRICT), number(1), number(0));
}

/** Tests the least whole number that a `Gt` or `Gte` lets through. A bound that is no number passes no test. */
export function lowerBound(requirement: Requirement, test: (least: Numeric) => Condition): Condition {
  const { operator, values } = requirement;
  return all(
    operator.isOneOf(LOWER),
    values.some((bound) => test(bound.asInteger().plus(margin(requirement)))),
  );
}

/** For a requirement that is a comparison. */
function missesBound(comparison: Requirement, value: Numeric): Condition {
  const direction = choose(comparison.operator.isOneOf(LOWER), number(1), number(-1));
  return comparison.values.some((bound) =>
    value.minus(bound.asInteger()).times(direction).lessThan(margin(comparison)),
  );
}

/** The first allows only numbers that are above all that the second allows. */
export function startsAbove(first: Requirement, second: Requirement): Condition {
  return all(
    second.operator.isOneOf(UPPER),
    lowerBound(first, (least) => missesBound(second, least)),
  ).named("starts_above");
}

/** `rejects`, for a value that is no number. */
export function rejectsName({ operator, values }: Requirement, value: Text): Condition {
  const isListed = values.some((listed) => listed.equals(value));
  const ways = Object.entries(SET_OPERATORS).flatMap(([name, { listed, other }]) => {
    if (listed === other) return listed ? [] : operator.equals(name);
    return all(operator.equals(name), listed ? not(isListed) : isListed);
  });
  return any(...ways).named("rejects_name");
}

/** A label with this value fails the requirement. */
export function rejects(requirement: Requirement, value: Text): Condition {
  return any(
    rejectsName(requirement, value),
    all(requirement.operator.isOneOf(COMPARISONS), missesBound(requirement, value.asInteger())),
  ).named("rejects_value");
}
