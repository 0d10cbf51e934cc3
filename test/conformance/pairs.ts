import type { RequiredPairs } from "../../cli/test/engines/engine.ts";

/**
 * Kyverno would take some ten minutes to run every rule on every fixture, in CEL that the API server runs on them all.
 * So unless EVERY_PAIR is set, a rule must meet the fixtures of its own family, and every other that it should fire on.
 */
export function requiredPairs(
  cases: readonly { label: string }[],
  reference: readonly { rule: string; index: number }[],
): RequiredPairs {
  if (process.env.EVERY_PAIR) return () => true;
  const places = cases.map(({ label }) => /^policies\/([^/]+)\/([^/]+)\//.exec(label));
  const familyOf = new Map(places.map((place) => [place?.[2], place?.[1]]));
  const firing = new Set(reference.map(({ rule, index }) => `${rule} ${index}`));
  return (rule, index) =>
    !familyOf.has(rule) || familyOf.get(rule) === places[index]?.[1] || firing.has(`${rule} ${index}`);
}
