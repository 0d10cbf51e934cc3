import { dirname, resolve } from "node:path";
import type { PackOptions } from "../../codegen/compile/rules.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import { shownPath } from "../input/disk/load.ts";
import { oneOf, PRESET_NAMES, RULE_LEVELS, type Config } from "./config.ts";
import { findConfig, readConfig } from "./file.ts";
import { karpenterVersion, kubernetesVersion } from "./versions.ts";

/** Settings, which win over those of the configuration file. */
export interface SetupOptions extends Config {
  /** The configuration file, or `false` for none. By default the nearest karplint.yaml at or above `cwd`. */
  readonly config?: string | false;
  readonly cwd?: string;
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
  readonly pack: PackOptions;
  readonly exclusions: Exclusions;
  /** As shown to the user. */
  readonly configFile?: string;
}

export async function setUp(options: SetupOptions): Promise<Setup> {
  const cwd = resolve(options.cwd ?? ".");
  const ruleIds = rules.map(({ id }) => id);
  const file = options.config === false ? undefined : (options.config ?? findConfig(cwd));
  const path = file === undefined ? undefined : resolve(cwd, file);
  const config = path === undefined ? {} : await readConfig(path, cwd, ruleIds);

  for (const [id, level] of Object.entries(options.rules ?? {})) {
    oneOf("rule", id, ruleIds);
    oneOf("severity", level, RULE_LEVELS);
  }
  const kubernetes = options.kubernetesVersion ?? config.kubernetesVersion;
  return {
    cwd,
    rules,
    pack: {
      preset: oneOf("preset", options.preset ?? config.preset ?? "recommended", PRESET_NAMES),
      versions: {
        karpenter: karpenterVersion(options.karpenterVersion ?? config.karpenterVersion ?? DEFAULT_KARPENTER_VERSION),
        kubernetes: kubernetes === undefined ? undefined : kubernetesVersion(kubernetes),
      },
      severities: { ...config.rules, ...options.rules },
      complete: options.complete,
    },
    exclusions:
      path === undefined || options.exclude
        ? { folder: cwd, patterns: options.exclude ?? [] }
        : { folder: dirname(path), patterns: config.exclude ?? [] },
    configFile: path && shownPath(cwd, path),
  };
}
