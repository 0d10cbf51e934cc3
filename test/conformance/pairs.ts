import type { Engine, RequiredPairs } from "../../cli/engines/engine.ts";

/**
 * Kyverno would take most of an hour to run every rule on every fixture. So unless EVERY_PAIR is set, a rule must meet
 * every fixture that it should fire on, and also those of its family. A ValidatingPolicy is the slower, and has the CEL
 * that a ClusterPolicy has, so of the others it meets only its own.
 */
export function requiredPairs(
  { target }: Engine,
  cases: readonly { label: string }[],
  reference: readonly { rule: string; index: number }[],
): RequiredPairs {
  if (process.env.EVERY_PAIR) return () => true;
  const places = cases.map(({ label }) => /^policies\/(?<family>[^/]+)\/(?<rule>[^/]+)\//.exec(label)?.groups);
  const group = target === "kyverno-validating" ? "rule" : "family";
  const groupOf = new Map(places.map((place) => [place?.rule, place?.[group]]));
  const firing = new Set(reference.map(({ rule, index }) => `${rule} ${index}`));
  return (rule, index) =>
    !groupOf.has(rule) || groupOf.get(rule) === places[index]?.[group] || firing.has(`${rule} ${index}`);
}
