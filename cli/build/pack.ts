import { buildPack, TARGETS, type Pack } from "../../codegen/targets/pack.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { oneOf } from "../config/config.ts";
import type { Setup } from "../config/setup.ts";
import { Refusal } from "../refusal.ts";

export interface BuildChoices {
  /** By their names in rules.json. All by default. */
  readonly targets?: readonly string[];
  /** Leaves out the built-in rules. */
  readonly onlyOwnRules?: boolean;
}

export function rulesToBuild(
  { rules, ownRules, rulesLeftOut }: Setup,
  { onlyOwnRules }: BuildChoices,
): readonly Rule[] {
  if (!onlyOwnRules) return rules;
  if (ownRules.length > 0) return ownRules;
  throw new Refusal(`nothing was built: ${rulesLeftOut ?? "name your rules under `ruleFiles` in karplint.yaml."}`);
}

export function packOf(setup: Setup, choices: BuildChoices): Pack {
  const known = TARGETS.map(({ name }) => name);
  const names = choices.targets?.map((name) => oneOf("target", name, known));
  const targets = TARGETS.filter(({ name }) => names?.includes(name) ?? true);
  const packName = choices.onlyOwnRules ? "karplint-own" : undefined;
  const pack = buildPack(rulesToBuild(setup, choices), { ...setup.pack, packName }, targets);
  const [missing] = pack.omitted;
  if (names && missing) throw new Refusal(`${missing.target} cannot be built: ${missing.reason}.`);
  return pack;
}
