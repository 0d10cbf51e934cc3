// Values that a well-known label never has, told by their shape, so that a new instance family is no fault.
import { all, any, not, view } from "../../codegen/dsl/index.ts";
import type { Condition, ConditionLike, Dictionary, List, Target, Term, Text } from "../../codegen/dsl/index.ts";
import { isBefore } from "../resources/common.ts";
import { nodePool, workload, type NodePool, type Workload } from "../resources/index.ts";
import { ARCH_KEYS, INSTANCE_TYPE_KEYS, instanceKeys, OS_KEYS, ZONE_KEYS } from "./instance-labels.ts";
import { somePreferredTerm, someRequiredTerm, type NodeSelectorTerm } from "./node-selection.ts";
import { isEc2Pool } from "./providers.ts";
import { CAPACITY_TYPE_LABEL } from "./well-known-labels.ts";

export const poolOrWorkload = view([nodePool, workload], (resource) => resource);

interface Shape {
  readonly keys: readonly string[];
  readonly isImpossible: (value: Text) => Condition;
}

type Expressions = List<Term & { readonly key: Text; readonly operator: Text; readonly values: List<Text> }>;

const MEMORY_KEYS = instanceKeys("memory");

/** The smallest instance has 512 MiB, so such a number was meant as GiB. */
const UNDER_512 = /^(?:[0-9]{1,2}|[1-4][0-9]{2}|50[0-9]|51[01])$/;

/** Text with braces or the like is a placeholder, and no attempt at a value. */
const LITERAL = /^[A-Za-z0-9][A-Za-z0-9 ,._*-]*$/;

function unless(possible: RegExp): Shape["isImpossible"] {
  return (value) => all(not(value.matches(possible)), value.matches(LITERAL));
}

/** Off EC2, and for a pod, which may run anywhere, the shared labels are held only to their spelling. */
function shapes(isOnEc2: ConditionLike, target: Target): Shape[] {
  const onEc2 =
    (possible: RegExp, misspelt?: RegExp): Shape["isImpossible"] =>
    (value) =>
      any(all(isOnEc2, unless(possible)(value)), misspelt ? value.matches(misspelt) : false);
  const capacityTypes = isBefore(target, "1.3.0") ? /^(?:spot|on-demand)$/ : /^(?:spot|on-demand|reserved)$/;
  return [
    { keys: [CAPACITY_TYPE_LABEL], isImpossible: unless(capacityTypes) },
    { keys: ARCH_KEYS, isImpossible: onEc2(/^(?:amd64|arm64)$/, /^(?:x86|x64|aarch64|AMD64|ARM64)/) },
    { keys: OS_KEYS, isImpossible: onEc2(/^(?:linux|windows)$/, /^(?:Linux|LINUX|Windows|WINDOWS)$/) },
    {
      keys: ZONE_KEYS,
      isImpossible: onEc2(/^[a-z-]+-[0-9]+[a-z-][a-z0-9-]*$/, /^[a-z]+[0-9](?:-[a-z0-9]+)*-az[0-9]+$/),
    },
    { keys: INSTANCE_TYPE_KEYS, isImpossible: onEc2(/^[a-z][a-z0-9-]*\.[a-z0-9-]+$/) },
    { keys: instanceKeys("family"), isImpossible: unless(/^[a-z][a-z-]*[0-9][a-z0-9-]*$/) },
    { keys: instanceKeys("category"), isImpossible: unless(/^[a-z]+$/) },
    { keys: instanceKeys("size"), isImpossible: unless(/^[a-z0-9-]+$/) },
    { keys: [...instanceKeys("cpu"), ...instanceKeys("generation")], isImpossible: unless(/^[0-9]+$/) },
    { keys: MEMORY_KEYS, isImpossible: (value) => any(unless(/^[0-9]+$/)(value), value.matches(UNDER_512)) },
  ];
}

function hasImpossibleLabel(labels: Dictionary<Text>, known: readonly Shape[]): Condition {
  return any(
    ...known.map(({ keys, isImpossible }) =>
      labels.some((key, value) => all(key.isOneOf(keys), isImpossible(value)).at(value)),
    ),
  );
}

function matchesNothing(expressions: Expressions, known: readonly Shape[]): Condition {
  return expressions.some(({ key, operator, values }) => {
    const allImpossible = known.map(({ keys, isImpossible }) => all(key.isOneOf(keys), values.every(isImpossible)));
    return all(
      values.hasMembers(),
      any(
        all(operator.equals("In"), any(...allImpossible)),
        all(
          operator.isOneOf(["Lt", "Lte"]),
          key.isOneOf(MEMORY_KEYS),
          values.every((value) => value.matches(UNDER_512)),
        ),
      ),
    ).at(values);
  });
}

function listsImpossibleValue(expressions: Expressions, known: readonly Shape[]): Condition {
  return expressions.some(({ key, operator, values }) =>
    all(
      operator.isOneOf(["In", "NotIn"]),
      any(
        ...known.map(({ keys, isImpossible }) =>
          all(
            key.isOneOf(keys),
            values.some((value) => isImpossible(value).at(value)),
          ),
        ),
      ),
    ),
  );
}

export function hasImpossibleRequirement(pool: NodePool, target: Target): Condition {
  const known = shapes(isEc2Pool(pool), target);
  return any(matchesNothing(pool.requirements, known), hasImpossibleLabel(pool.nodeLabels, known)).named(
    "impossible_requirement",
  );
}

export function poolListsImpossibleValue(pool: NodePool, target: Target): Condition {
  return listsImpossibleValue(pool.requirements, shapes(isEc2Pool(pool), target)).named("pool_lists_impossible_value");
}

/** Required terms are alternatives, so all of them must fail. */
export function hasImpossibleSelector({ podSpec }: Workload, target: Target): Condition {
  const known = shapes(false, target);
  const fails = ({ matchExpressions }: NodeSelectorTerm): Condition => matchesNothing(matchExpressions, known);
  const terms = podSpec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms;
  return any(
    all(podSpec.nodeSelector.isPresent(), hasImpossibleLabel(podSpec.nodeSelector, known)),
    all(terms.hasMembers(), terms.every(fails)).at(terms, terms.some(fails)),
  ).named("impossible_selector");
}

export function podListsImpossibleValue({ podSpec }: Workload, target: Target): Condition {
  const lists = ({ matchExpressions }: NodeSelectorTerm): Condition =>
    listsImpossibleValue(matchExpressions, shapes(false, target));
  return any(someRequiredTerm(podSpec, lists), somePreferredTerm(podSpec, lists)).named("pod_lists_impossible_value");
}
