import satisfies from "semver/functions/satisfies.js";
import type { RuleDescription, Settings } from "./rule.ts";

export function versionSatisfies({ versions }: Settings, product: string, range: string): boolean {
  const version = versions[product];
  return version !== undefined && satisfies(version, range);
}

/** The first product and range of the rule that the settings fall outside. */
export function unmetVersion(rule: RuleDescription, settings: Settings): [product: string, range: string] | undefined {
  return Object.entries(rule.versions ?? {}).find(([product, range]) => !versionSatisfies(settings, product, range));
}
