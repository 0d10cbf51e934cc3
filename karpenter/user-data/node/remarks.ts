import type { Problem } from "../../problem.ts";
import type { Boot } from "./boot.ts";

/**
 * The first place that the model cannot follow, of those that matter. What is unseen matters only under Custom: in the
 * other families it is Karpenter that makes the node join.
 */
export function remarksOn({
  launch,
  kubelets,
  unseen,
  otherWays,
  effects,
  nodeConfigs,
  cloudConfigs,
  toml,
  isOpen,
}: Boot): Problem[] {
  const isTemplate =
    isOpen ||
    [...nodeConfigs, ...cloudConfigs, ...(toml ? [toml] : [])].some(
      ({ value, error }) => value === undefined && !error,
    );
  const unknowns = kubelets
    .flatMap(({ commandLine }) => commandLine.unknowns)
    .filter(({ offset }) => offset !== undefined);
  const [first, ...others] = [
    ...(isTemplate ? [{ message: "placeholders or unusual syntax hide its structure" }] : []),
    ...effects.syntaxErrors.map(({ offset }) => ({ message: "it cannot be parsed from here on", offset })),
    ...(isTemplate
      ? []
      : unknowns.map(({ offset }) => ({ message: "these arguments of the kubelet are not known", offset }))),
    ...(launch.family === "Custom" ? [...unseen, ...otherWays] : []),
  ] as Problem[];
  const more =
    others.length > 0
      ? ` There ${others.length > 1 ? `are ${others.length} more such places` : "is one more such place"}.`
      : "";
  return first ? [{ ...first, message: `This user data is checked only in part: ${first.message}.${more}` }] : [];
}
