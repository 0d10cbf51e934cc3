import type { Engine, RequiredPairs } from "../../cli/engines/engine.ts";
import { rules } from "../../policies/index.ts";

const faultOf = new Map(rules.map(({ id, fault }) => [id, fault]));

/**
 * Kyverno would take most of an hour to run every rule on every fixture. So unless EVERY_PAIR is set, a rule must meet
 * every fixture that it should fire on, and also those of its family. A ValidatingPolicy is the slower, and has the CEL
 * that a ClusterPolicy has, so of the others it meets only its fault's.
 */
export function requiredPairs(
  { target }: Engine,
  cases: readonly { label: string }[],
  reference: readonly { rule: string; index: number }[],
): RequiredPairs {
  if (process.env.EVERY_PAIR) return () => true;
  const places = cases.map(({ label }) => /^policies\/(?<family>[^/]+)\/(?<fault>[^/]+)\//.exec(label)?.groups);
  const group = target === "kyverno-validating" ? "fault" : "family";
  const groupOf = new Map(places.map((place) => [place?.fault, place?.[group]]));
  const firing = new Set(reference.map(({ rule, index }) => `${rule} ${index}`));
  return (rule, index) => {
    const fault = faultOf.get(rule) ?? rule;
    return !groupOf.has(fault) || groupOf.get(fault) === places[index]?.[group] || firing.has(`${rule} ${index}`);
  };
}
