import { dirname, resolve } from "node:path";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import { shownPath } from "../input/disk/load.ts";
import type { OwnRule } from "../rules/load.ts";
import { oneOf, PRESET_NAMES, RULE_LEVELS, type Config } from "./config.ts";
import { findConfig, readConfig } from "./file.ts";
import { severitiesForRelease } from "./newer-release.ts";
import { karpenterVersion, kubernetesVersion } from "./versions.ts";

/** Settings, which win over those of the configuration file. */
export interface SetupOptions extends Config {
  /** The configuration file, or `false` for none. By default the nearest karplint.yaml at or above `cwd`. */
  readonly config?: string | false;
  readonly cwd?: string;
  /** `false` leaves out the rules of `ruleFiles`, so that no code of the project's is run. */
  readonly ownRules?: boolean;
  /** The input is all that the cluster holds, so a resource that is not in it does not exist. */
  readonly complete?: boolean;
}

export interface Exclusions {
  /** What the patterns are relative to. */
  readonly folder: string;
  readonly patterns: readonly string[];
}

/** What every command starts from. */
export interface Setup {
  readonly cwd: string;
  /** Every rule that is known, whether it is on or not. */
  readonly rules: readonly Rule[];
  /** Those of them that the user wrote. */
  readonly ownRules: readonly OwnRule[];
  /** Says which rule files were not loaded, if any. */
  readonly rulesLeftOut?: string;
  readonly pack: PackOptions;
  readonly exclusions: Exclusions;
  /** As shown to the user. */
  readonly configFile?: string;
}

function packOf(options: SetupOptions, config: Config): PackOptions {
  const kubernetes = options.kubernetesVersion ?? config.kubernetesVersion;
  const versions = {
    karpenter: karpenterVersion(options.karpenterVersion ?? config.karpenterVersion ?? DEFAULT_KARPENTER_VERSION),
    kubernetes: kubernetes === undefined ? undefined : kubernetesVersion(kubernetes),
  };
  return {
    preset: oneOf("preset", options.preset ?? config.preset ?? "recommended", PRESET_NAMES),
    versions,
    severities: { ...severitiesForRelease({ versions }), ...config.rules, ...options.rules },
    complete: options.complete,
  };
}

export async function setUp(options: SetupOptions): Promise<Setup> {
  const cwd = resolve(options.cwd ?? ".");
  const builtInIds = rules.map(({ id }) => id);
  const file = options.config === false ? undefined : (options.config ?? findConfig(cwd));
  const path = file === undefined ? undefined : resolve(cwd, file);
  const parse = path === undefined ? undefined : await readConfig(path, cwd);
  const config = parse?.(options.ruleFiles ? undefined : builtInIds) ?? {};
  const pack = packOf(options, config);

  /** An option is relative to the working directory, and a setting to its file. */
  const located = (setting: "exclude" | "ruleFiles"): Exclusions =>
    path === undefined || options[setting]
      ? { folder: cwd, patterns: options[setting] ?? [] }
      : { folder: dirname(path), patterns: config[setting] ?? [] };

  const { folder, patterns } = located("ruleFiles");
  const isLeftOut = patterns.length > 0 && options.ownRules === false;
  let ownRules: readonly OwnRule[] = [];
  if (patterns.length > 0 && !isLeftOut) {
    const { loadRules } = await import("../rules/load.ts");
    ownRules = await loadRules(patterns, { folder, cwd, builtIn: rules, settings: pack });
  }

  const ownIds = ownRules.map(({ id }) => id);
  if (!isLeftOut && (options.ruleFiles ?? config.ruleFiles)) parse?.(builtInIds, ownIds);
  for (const [id, level] of Object.entries(options.rules ?? {})) {
    if (!isLeftOut) oneOf("rule", id, [...builtInIds, ...ownIds]);
    oneOf("severity", level, RULE_LEVELS);
  }
  return {
    cwd,
    rules: [...rules, ...ownRules],
    ownRules,
    rulesLeftOut: isLeftOut ? `own rules are turned off, so those in ${patterns.join(", ")} were left out.` : undefined,
    pack,
    exclusions: located("exclude"),
    configFile: path && shownPath(cwd, path),
  };
}
