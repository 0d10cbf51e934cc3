import type { Engine, RequiredPairs } from "../../cli/engines/engine.ts";
import { rules } from "../../policies/index.ts";

const faultOf = new Map(rules.map(({ id, fault }) => [id, fault]));

/**
 * Kyverno would take most of an hour to run every rule on every fixture. So unless EVERY_PAIR is set, a rule must meet
 * every fixture that it should fire on, and also those of its fault.
 */
export function requiredPairs(
  cases: readonly { label: string }[],
  reference: readonly { rule: string; index: number }[],
): RequiredPairs {
  if (process.env.EVERY_PAIR) return () => true;
  const faults = cases.map(({ label }) => /^policies\/[^/]+\/([^/]+)\//.exec(label)?.[1]);
  const firing = new Set(reference.map(({ rule, index }) => `${rule} ${index}`));
  return (rule, index) =>
    !faultOf.has(rule) || !faults[index] || faults[index] === faultOf.get(rule) || firing.has(`${rule} ${index}`);
}

/** The engines that are too slow for every fixture get the examples, unless RULE or EVERY_PAIR asks for more. */
export function isWorthItsTime({ name }: Engine, path: string): boolean {
  const isSlow = ["kyverno --cluster", "kyverno apiCall"].includes(name);
  return !isSlow || Boolean(process.env.RULE ?? process.env.EVERY_PAIR) || path.includes("/example.yaml");
}
