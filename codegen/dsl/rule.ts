import { RESOURCE, type Value } from "../ir/nodes.ts";
import { isGraver, type Form, type Rule, type RuleDescription } from "../ir/rule.ts";
import { memoized } from "../ir/traverse.ts";
import { clusterOf, unmetVersion, type Cluster, type Settings } from "../ir/versions.ts";
import { all, NODE, not, toConditionNode, type ConditionLike, type HasValue } from "./conditions.ts";
import { Resource, type View } from "./views.ts";

/** True for a resource that has the fault. */
type Test<Shape> = (resource: Shape, cluster: Cluster) => ConditionLike;

export interface RuleDefinition<Shape> extends RuleDescription {
  readonly on: View<Shape>;
  /** What the engines run, and the checker too unless there is `exactly`. */
  readonly when: Test<Shape>;
  /** What the checker runs. It may call plain code with `native`, and must hold wherever `when` does. */
  readonly exactly?: Test<Shape>;
  /** Where to show a finding that the condition does not place. The default is the resource's kind. */
  readonly at?: (resource: Shape) => HasValue;
  /** What engines in a cluster run in place of a join whose cost would grow with the number of workloads. */
  readonly inCluster?: ClusterForm;
}

export type ClusterForm = Pick<RuleDefinition<unknown>, "on" | "when" | "message">;

/** It may judge another kind than the rule does, so it has to exclude any earlier cases itself. */
export function clusterForm<Shape>(form: Pick<RuleDefinition<Shape>, "on" | "when" | "message">): ClusterForm {
  return form as ClusterForm;
}

type Tests<Shape> = { readonly when?: Test<Shape>; readonly exactly?: Test<Shape> } & (
  { readonly when: Test<Shape> } | { readonly exactly: Test<Shape> }
);

/** It may have `exactly` alone, which leaves it to the checker. */
export type SingleDefinition<Shape> = Omit<RuleDefinition<Shape>, "when" | "exactly"> & Tests<Shape>;

/** What it leaves out is the fault's, the id included. Its `symptoms` follow the fault's. */
export type CaseDefinition<Shape> = Pick<RuleDefinition<Shape>, "severity" | "message" | "fromAbsence" | "inCluster"> &
  Partial<Pick<RuleDefinition<Shape>, "id" | "on" | "at" | "versions" | "symptoms">> &
  Tests<Shape>;

export interface FaultDefinition<Shape> extends Omit<
  RuleDefinition<Shape>,
  "severity" | "message" | "fromAbsence" | "inCluster" | "when" | "exactly"
> {
  /** The first that holds is reported. */
  readonly cases: readonly CaseDefinition<NoInfer<Shape>>[];
}

const KIND_FIELD: Value = { kind: "field", of: RESOURCE, key: "kind" };

/** Rules on one view then share its nodes, and all that is derived from them. */
const openedOnce = memoized((view: View<unknown>) => view.open(RESOURCE));

/** Each later case of a fault holds the tests of the earlier ones, which are built once for them all. */
const built = memoized((cluster: Cluster) =>
  memoized((on: View<unknown>) => memoized((test: Test<never>) => test(openedOnce(on) as never, cluster))),
);

function testOf<Shape>({ on, when, exactly }: SingleDefinition<Shape>, form: Form, settings: Settings): ConditionLike {
  const test = form === "exact" ? (exactly ?? when) : when;
  return test ? built(clusterOf(settings))(on)(test) : false;
}

/** The rule that reports one case, unless one of the earlier cases holds. */
function ruleOf<Shape>(own: SingleDefinition<Shape>, fault: string, earlier: readonly SingleDefinition<Shape>[]): Rule {
  const { on, when, exactly, at, inCluster, ...description } = own;
  const sharesTypes = (other: SingleDefinition<Shape>): ConditionLike =>
    on.types.every((type) => other.on.types.includes(type)) || new Resource(RESOURCE).is(other.on);
  return {
    ...description,
    fault,
    types: on.types,
    ...(inCluster && { inCluster: ruleOf({ ...description, ...inCluster }, fault, []) }),
    build(settings, wanted = "exact") {
      // With no `when` the engines are offered `exactly`, and each says what it lacks for that.
      const form = exactly && !when ? "exact" : wanted;
      const exclusions = earlier
        .filter((other) => !unmetVersion(other, settings))
        .map((other) => not(all(sharesTypes(other), testOf(other, form, settings))));
      const holds = testOf(own, form, settings);
      return {
        // The exclusions come last, where the compiler can drop the tests that this case has already made.
        condition: toConditionNode(exclusions.length > 0 ? all(holds, ...exclusions) : holds),
        at: at?.(openedOnce(on) as Shape)[NODE] ?? KIND_FIELD,
      };
    },
  };
}

function checkCases<Shape>(fault: string, cases: readonly SingleDefinition<Shape>[]): void {
  if (cases.filter(({ id }) => id === fault).length !== 1) {
    throw new Error(`one case of ${fault}, and only one, must leave out \`id\` and so take the fault's.`);
  }
  for (const [position, { id, when, severity }] of cases.entries()) {
    // An engine cannot tell that such a case holds, so it would report the graver one where the checker does not.
    const milder = cases.slice(0, position).find((other) => other.exactly && isGraver(severity, other.severity));
    if (when && milder) throw new Error(`${id} is graver than ${milder.id}, which has \`exactly\`. Put it first.`);
  }
}

export function rule<Shape>(definition: SingleDefinition<Shape>): Rule;
/** A fault with cases gives a rule for each. */
export function rule<Shape>(definition: FaultDefinition<Shape>): Rule[];
export function rule<Shape>(definition: SingleDefinition<Shape> | FaultDefinition<Shape>): Rule | Rule[] {
  if (!("cases" in definition) || !Array.isArray(definition.cases)) {
    return ruleOf(definition as SingleDefinition<Shape>, definition.id, []);
  }
  const { cases, ...shared } = definition;
  const whole = cases.map((own): SingleDefinition<Shape> => ({
    ...shared,
    ...own,
    ...(shared.symptoms && own.symptoms && { symptoms: [...shared.symptoms, ...own.symptoms] }),
  }));
  checkCases(shared.id, whole);
  return whole.map((own, position) => ruleOf(own, shared.id, whole.slice(0, position)));
}
