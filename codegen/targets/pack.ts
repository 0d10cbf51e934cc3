import { compileRule, configuredSeverity, selectRules, type PackOptions } from "../compile/rules.ts";
import type { CompiledRule, Rule, Severity } from "../ir/rule.ts";
import { memoized } from "../ir/traverse.ts";
import { unmetVersion } from "../ir/versions.ts";
import { admission } from "./admission/index.ts";
import { conftest } from "./conftest/index.ts";
import { gatekeeper } from "./gatekeeper/index.ts";
import { installers } from "./install/index.ts";
import { kyvernoValidating } from "./kyverno-validating/index.ts";
import { kyverno } from "./kyverno/index.ts";
import { reachOf, type Reach } from "./reach.ts";
import { schema } from "./schema/index.ts";
import { MissingTool, ruleFor, scopeOf, type Artifact, type BuildSettings, type Target } from "./target.ts";
import { wasm } from "./wasm/index.ts";

export const TARGETS: readonly Target[] = [conftest, wasm, gatekeeper, kyverno, kyvernoValidating, admission, schema];

export function targetNamed(name: string): Target {
  const target = TARGETS.find((each) => each.name === name);
  if (!target) throw new Error(`There is no target named ${name}.`);
  return target;
}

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

function describe(rule: CompiledRule, reach: readonly (readonly [string, Reach])[]): RuleEntry {
  const { id, fault, severity, summary, versions } = rule;
  const kinds = [...new Set(rule.types.map(({ kind }) => kind))];
  const targets = { checker: true as const, ...Object.fromEntries(reach) };
  return { id, fault, severity, summary, kinds, scope: scopeOf(rule), versions, targets };
}

export function buildPack(rules: readonly Rule[], options: PackOptions & BuildSettings, targets = TARGETS): Pack {
  const selected = new Map(selectRules(rules, options).map((rule) => [rule.id, rule]));
  const compiled = memoized((rule: Rule) => compileRule(rule, options));
  const reached = new Map(targets.map((target): [Target, CompiledRule[]] => [target, []]));
  const inOrder = rules.toSorted((left, right) => (left.id < right.id ? -1 : 1));
  const entries = inOrder.map((source) => {
    const rule = selected.get(source.id) ?? source;
    const reach = TARGETS.map((target): [string, Reach] => {
      if (!reached.has(target)) return [target.name, "This build leaves that target out."];
      const own = compiled(ruleFor(target, rule));
      const computed = reachOf(own, target);
      if (computed !== true) return [target.name, computed];
      if (selected.has(rule.id)) reached.get(target)?.push(own);
      return [target.name, reasonForAbsence(source, options) ?? true];
    });
    return describe(compiled(rule), reach);
  });

  const artifacts: Artifact[] = [{ path: "rules.json", content: `${JSON.stringify(entries, null, 2)}\n` }];
  const omitted = [];
  const turnedOn = inOrder.flatMap(({ id }) => selected.get(id) ?? []).map(compiled);
  for (const [target, own] of reached) {
    try {
      artifacts.push(...target.emit(own, options, turnedOn));
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
      omitted.push({ target: target.name, reason: error.message });
    }
  }
  const inKyverno = reached.get(kyverno) ?? reached.get(kyvernoValidating);
  const isForCluster = targets.some(({ judges }) => judges === "admission");
  return {
    artifacts: [...artifacts, ...(isForCluster ? installers(artifacts, inKyverno, options) : [])],
    omitted,
    entries,
  };
}
