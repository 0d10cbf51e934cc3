import type { Severity } from "../../ir/rule.ts";

/** As policy reports name them. */
export const KYVERNO_SEVERITIES: Readonly<Record<Severity, string>> = { error: "high", warning: "medium", info: "low" };
