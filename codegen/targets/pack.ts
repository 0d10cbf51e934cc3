import { compileRule, configuredSeverity, selectRules, type PackOptions } from "../compile/rules.ts";
import type { CompiledRule, Rule, Severity } from "../ir/rule.ts";
import { isJoin } from "../ir/traverse.ts";
import { unmetVersion } from "../ir/versions.ts";
import { admission } from "./admission/index.ts";
import { conftest } from "./conftest/index.ts";
import { gatekeeper } from "./gatekeeper/index.ts";
import { installers } from "./install/index.ts";
import { kyvernoValidating } from "./kyverno-validating/index.ts";
import { kyverno } from "./kyverno/index.ts";
import { reachOf, type Reach } from "./reach.ts";
import { schema } from "./schema/index.ts";
import { MissingTool, type Artifact, type Target } from "./target.ts";
import { wasm } from "./wasm/index.ts";

export const TARGETS: readonly Target[] = [conftest, wasm, gatekeeper, kyverno, kyvernoValidating, admission, schema];

/** An entry of rules.json, which has one for each case. */
export interface RuleEntry {
  readonly id: string;
  readonly fault: string;
  readonly severity: Severity;
  readonly summary: string;
  readonly kinds: readonly string[];
  readonly scope: "single" | "cross-resource";
  readonly versions?: Readonly<Record<string, string>>;
  readonly targets: Readonly<Record<string, Reach>>;
}

export interface Pack {
  readonly artifacts: readonly Artifact[];
  /** The targets that could not be built here. */
  readonly omitted: readonly { readonly target: string; readonly reason: string }[];
  readonly entries: readonly RuleEntry[];
}

function reasonForAbsence(rule: Rule, options: PackOptions): string | undefined {
  if (configuredSeverity(rule, options) === "off") return "The configuration turns it off.";
  const [product, range] = unmetVersion(rule, options) ?? [];
  return product && `It holds for ${product} ${range}: build with such a --${product}-version to include it.`;
}

function describe(rule: CompiledRule, absence: string | undefined): RuleEntry {
  const { id, fault, severity, summary, versions } = rule;
  const reach = TARGETS.map((target): [string, Reach] => {
    const computed = reachOf(rule, target);
    return [target.name, computed === true ? (absence ?? true) : computed];
  });
  const kinds = [...new Set(rule.types.map(({ kind }) => kind))];
  return {
    id,
    fault,
    severity,
    summary,
    kinds,
    scope: isJoin(rule.condition) ? "cross-resource" : "single",
    versions,
    targets: { checker: true, ...Object.fromEntries(reach) },
  };
}

export function buildPack(rules: readonly Rule[], options: PackOptions, targets = TARGETS): Pack {
  const selected = new Map(selectRules(rules, options).map((rule) => [rule.id, rule]));
  const described = rules
    .toSorted((left, right) => (left.id < right.id ? -1 : 1))
    .map((source) => {
      const rule = compileRule(selected.get(source.id) ?? source, options);
      return { rule, entry: describe(rule, reasonForAbsence(source, options)) };
    });
  const entries = described.map(({ entry }) => entry);

  const artifacts: Artifact[] = [{ path: "rules.json", content: `${JSON.stringify(entries, null, 2)}\n` }];
  const omitted = [];
  const turnedOn = described.filter(({ entry }) => selected.has(entry.id));
  for (const target of targets) {
    const reached = turnedOn.filter(({ entry }) => entry.targets[target.name] === true);
    try {
      artifacts.push(
        ...target.emit(
          reached.map(({ rule }) => rule),
          options,
          turnedOn.map(({ rule }) => rule),
        ),
      );
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
      omitted.push({ target: target.name, reason: error.message });
    }
  }
  const inKyverno = turnedOn.filter(({ entry }) => entry.targets[kyverno.name] === true).map(({ rule }) => rule);
  return { artifacts: [...artifacts, ...installers(inKyverno)], omitted, entries };
}
