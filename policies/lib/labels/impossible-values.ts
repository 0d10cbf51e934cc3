// Values that a well-known label never has, told by their shape, so that a new instance family is no fault.
// CEL has no functions, so each use of the table of shapes is another copy of it in a policy.
import {
  all,
  any,
  deferred,
  either,
  not,
  seq,
  whole,
  type Cluster,
  type Condition,
  type Dictionary,
  type List,
  type PatternLike,
  type Term,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { lacks } from "../../../karpenter/releases/versions.ts";
import {
  ARCH_KEYS,
  CAPACITY_TYPE_LABEL,
  CAPACITY_TYPES,
  INSTANCE_TYPE_KEYS,
  OS_KEYS,
  ZONE_KEYS,
} from "../../../karpenter/scheduling/labels.ts";
import { nodePool, objectsOf, workload, type NodePool, type Workload } from "../../resources/index.ts";
import { numeralAbove } from "../patterns/numbers.ts";
import type { Requirement } from "../requirements/operators.ts";
import { isEc2Pool } from "../requirements/providers.ts";
import { requiredTerms, type NodeSelectorTerm } from "../scheduling/node-selection.ts";
import { instanceKeys } from "./instance.ts";

export const poolOrWorkload = objectsOf(nodePool, workload);

/** Whether no node has this value for this label. */
type IsImpossible = (key: Text, value: Text) => Condition;

type Expression = Term & Requirement;
type Shapes = readonly (readonly [keys: readonly string[], pattern: PatternLike])[];

const MEMORY_KEYS = instanceKeys("memory");

/** The smallest instance has 512 MiB, so such a number was meant as GiB. */
const UNDER_512 = /^(?:[0-9]{1,2}|[1-4][0-9]{2}|50[0-9]|51[01])$/;

/** Text with braces or the like is a placeholder, and no attempt at a value. */
const LITERAL = /^[A-Za-z0-9][A-Za-z0-9 ,._*-]*$/;

/** The labels of Karpenter and of its two providers on EC2. */
const OWN_SHAPES: Shapes = [
  [[CAPACITY_TYPE_LABEL], whole(either(...CAPACITY_TYPES))],
  [instanceKeys("family"), /^[a-z][a-z-]*[0-9][a-z0-9-]*$/],
  [instanceKeys("category"), /^[a-z]+$/],
  [instanceKeys("size"), /^[a-z0-9-]+$/],
  [[...instanceKeys("cpu"), ...instanceKeys("generation")], /^[0-9]+$/],
  [MEMORY_KEYS, whole(numeralAbove(511))],
];

/** The labels that every provider sets, as EC2 has them. */
const EC2_SHAPES: Shapes = [
  [ARCH_KEYS, /^(?:amd64|arm64)$/],
  [OS_KEYS, /^(?:linux|windows)$/],
  [ZONE_KEYS, /^[a-z-]+-[0-9]+[a-z-][a-z0-9-]*$/],
  [INSTANCE_TYPE_KEYS, /^[a-z][a-z0-9-]*\.[a-z0-9-]+$/],
];

/** Values of those labels that are wrong with any provider. The last is a zone's id. */
const MISSPELLINGS: Shapes = [
  [ARCH_KEYS, /^(?:x86|x64|aarch64|AMD64|ARM64)/],
  [OS_KEYS, /^(?:Linux|LINUX|Windows|WINDOWS)$/],
  [ZONE_KEYS, /^[a-z]+[0-9](?:-[a-z0-9]+)*-az[0-9]+$/],
];

const JUDGED_KEYS = [...OWN_SHAPES, ...EC2_SHAPES].flatMap(([keys]) => keys);
const JUDGED_NAME = seq(either(...new Set(JUDGED_KEYS.map((key) => key.slice(key.indexOf("/"))))), /$/);

/** Settles a label of the user's own in one test, however many values are listed for it. */
function mayBeJudged(key: Text): Condition {
  return key.matches(JUDGED_NAME);
}

function lacksShape(shapes: Shapes, key: Text, value: Text): Condition {
  return any(...shapes.map(([keys, pattern]) => all(key.isOneOf(keys), not(value.matches(pattern)))));
}

function isWrongAnywhere(key: Text, value: Text, cluster: Cluster): Condition {
  const inAnyRelease = any(
    lacksShape(OWN_SHAPES, key, value),
    ...MISSPELLINGS.map(([keys, pattern]) => all(key.isOneOf(keys), value.matches(pattern))),
  ).named("is_wrong_anywhere");
  return any(
    inAnyRelease,
    all(lacks(cluster, "capacityReservations"), key.equals(CAPACITY_TYPE_LABEL), value.equals("reserved")),
  );
}

/** A pod may run off EC2. */
export function impossibleForPod(cluster: Cluster): IsImpossible {
  return (key, value) => all(value.matches(LITERAL), isWrongAnywhere(key, value, cluster));
}

export function impossibleForPool(pool: NodePool, cluster: Cluster): IsImpossible {
  return (key, value) =>
    all(
      value.matches(LITERAL),
      any(isWrongAnywhere(key, value, cluster), all(isEc2Pool(pool), lacksShape(EC2_SHAPES, key, value))),
    ).named("is_impossible_value");
}

export function hasImpossibleLabel(labels: Dictionary<Text>, isImpossible: IsImpossible): Condition {
  return labels.some((key, value) =>
    all(
      mayBeJudged(key),
      deferred(() => isImpossible(key, value)),
    ).at(value),
  );
}

export function listsImpossibleValue({ key, operator, values }: Expression, isImpossible: IsImpossible): Condition {
  return all(
    mayBeJudged(key),
    operator.isOneOf(["In", "NotIn"]),
    values.some((value) => isImpossible(key, value).at(value)),
  );
}

export function allowsNoRealValue({ key, operator, values }: Expression, isImpossible: IsImpossible): Condition {
  return all(
    operator.equals("In"),
    values.hasMembers(),
    values.every((value) => isImpossible(key, value)),
  );
}

export function matchesNothing(expressions: List<Expression>, isImpossible: IsImpossible): Condition {
  return expressions.some((expression) => {
    const { key, operator, values } = expression;
    const isBoundInGiB = all(
      key.isOneOf(MEMORY_KEYS),
      operator.isOneOf(["Lt", "Lte"]),
      values.some((value) => value.matches(UNDER_512)),
    );
    return all(mayBeJudged(key), any(allowsNoRealValue(expression, isImpossible), isBoundInGiB)).at(values);
  });
}

/** Required terms are alternatives, so all of them must fail. */
export function hasImpossibleAffinity({ podSpec }: Workload, cluster: Cluster): Condition {
  const fails = (term: NodeSelectorTerm): Condition =>
    deferred(() => matchesNothing(term.matchExpressions, impossibleForPod(cluster)));
  const terms = requiredTerms(podSpec);
  return all(terms.hasMembers(), terms.every(fails)).at(terms, terms.some(fails));
}

export function hasImpossibleRequirement(pool: NodePool, cluster: Cluster): Condition {
  const isImpossible = impossibleForPool(pool, cluster);
  return any(matchesNothing(pool.requirements, isImpossible), hasImpossibleLabel(pool.nodeLabels, isImpossible)).named(
    "impossible_requirement",
  );
}

export function hasImpossibleSelector(pods: Workload, cluster: Cluster): Condition {
  return any(
    hasImpossibleLabel(pods.podSpec.nodeSelector, impossibleForPod(cluster)),
    hasImpossibleAffinity(pods, cluster),
  );
}
