// A release that is newer than the table may accept what every known one refuses.
import type { Severity } from "../../codegen/ir/rule.ts";
import { clusterOf, type Settings } from "../../codegen/ir/versions.ts";
import { DEFAULT_KARPENTER_VERSION, isNewerThanTable } from "../../karpenter/releases/versions.ts";
import { STRUCTURAL_RULES } from "../../policies/index.ts";

/** The user's own settings go over these. */
export function severitiesForRelease(settings: Settings): Record<string, Severity> {
  const lowered = isNewerThanTable(clusterOf(settings)) ? STRUCTURAL_RULES : [];
  return Object.fromEntries(lowered.map((id) => [id, "warning"]));
}

export function noteOnRelease(settings: Settings): string | undefined {
  return isNewerThanTable(clusterOf(settings))
    ? `Karpenter ${settings.versions.karpenter} is newer than this karplint, which knows up to ${DEFAULT_KARPENTER_VERSION}. It may accept more fields and values, so findings about those are only warnings.`
    : undefined;
}
