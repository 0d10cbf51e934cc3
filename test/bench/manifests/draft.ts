import type { KubeObject } from "../../../cli/engines/engine.ts";
import type { Random } from "../../differential/generate/random.ts";

/** A manifest, and the rule that must fire on it if it was given a fault. */
export interface Draft {
  readonly object: KubeObject;
  readonly fault?: string;
}

const PERCENT_FAULTY = 6;

/** Now and then, one of these rules. */
export function maybeFault<const Rule extends string>(random: Random, ...rules: Rule[]): Rule | undefined {
  return random.percent(PERCENT_FAULTY) ? random.pick(rules) : undefined;
}
