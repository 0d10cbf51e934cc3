// The NodeConfigs that nodeadm reads, and the kubelet that it starts from them.
import { decoded, formatOf } from "../formats.ts";
import { parseCommandLine, splitArguments } from "../kubelet/command-line.ts";
import { kubeletOf, type Kubelet } from "../kubelet/kubelet.ts";
import { merged, settingsIn, type Merged } from "../kubelet/layers.ts";
import { masked, unknown, type Mask } from "../masked.ts";
import { NODE_CONFIG_TYPE, typeOf, type Part } from "../mime/part.ts";
import { KUBELET_CONFIG } from "../node-config.ts";
import { pathsOfItems, valueAt } from "../shapes.ts";
import type { Effects } from "../shell/effects.ts";
import { textsOf } from "../shell/programs.ts";
import { Traced } from "../traced.ts";
import { parseYaml, type ParsedYaml } from "../yaml.ts";

const DROP_IN = /^\/etc\/eks\/nodeadm\.d\/+[^/]+\.(?:ya?ml|json)$/i;
const FLAGS = ["spec", "kubelet", "flags"];
const EXPRESSION = ["spec", "kubelet", "maxPodsExpression"];

/** nodeadm decodes base64 and gzip whether or not a header says so. */
export function nodeConfigsIn(parts: readonly Part[], mask: Mask): ParsedYaml[] {
  return parts
    .filter((part) => typeOf(part) === NODE_CONFIG_TYPE)
    .map(({ body }) => parseYaml(masked(decoded(body) ?? body, mask)));
}

export interface WrittenConfig {
  readonly path: string;
  readonly config: ParsedYaml;
  /** It is certain to be there for nodeadm's second run, which merges it over those of the user data. */
  readonly isDropIn: boolean;
}

/** The NodeConfigs that scripts write to files, in the order in which nodeadm would read them. */
export function writtenConfigs({ writes, files }: Effects, mask: Mask): WrittenConfig[] {
  return writes
    .flatMap(({ name: { text: path }, content, isCertain }) => {
      if (!content || formatOf(content.text) !== "nodeConfig") return [];
      const isDropIn = isCertain && DROP_IN.test(path) && files.get(path)?.content === content;
      return { path, config: parseYaml(masked(content, mask)), isDropIn };
    })
    .toSorted((left, right) => Number(left.path > right.path) - Number(left.path < right.path));
}

/** Whether a script runs nodeadm itself. */
export function callsNodeadm({ commands }: Effects): boolean {
  return commands.some(({ words }) => /(?:^|\/)nodeadm init\b/.test(textsOf(words).slice(0, 2).join(" ")));
}

/** An empty value does not override an earlier one. */
export function clusterSettingsOf(configs: readonly ParsedYaml[]): Merged {
  return merged(
    configs.flatMap((config) => settingsIn(config, ["spec", "cluster"])).filter(({ value }) => value !== ""),
  );
}

/** nodeadm joins the flags of all NodeConfigs into one variable of the kubelet's unit. */
export function kubeletOfConfigs(
  configs: readonly ParsedYaml[],
  runs: Kubelet["runs"],
  { hasFlags = true } = {},
): Kubelet {
  const words = configs.flatMap((config) => {
    const { value, textAt } = config;
    const isOpen =
      value === undefined || [1, 2, 3].some((depth) => typeof valueAt(value, FLAGS.slice(0, depth)) === "string");
    if (isOpen) return [new Traced(unknown("flags"), () => config.offsetOf?.(FLAGS))];
    const flags = pathsOfItems(value, FLAGS).map((path) => textAt?.(path) ?? new Traced(String(valueAt(value, path))));
    return splitArguments(Traced.join(flags, " "));
  });
  const computed = configs
    .filter(({ value }) => valueAt(value, EXPRESSION))
    .map(({ offsetOf }) => ({
      path: ["maxPods"],
      value: unknown("maxPodsExpression"),
      offset: offsetOf?.(EXPRESSION),
    }));
  const configuration = [...computed, ...configs.flatMap((config) => settingsIn(config, KUBELET_CONFIG))];
  return kubeletOf({ startedBy: "nodeadm", runs, commandLine: parseCommandLine(hasFlags ? words : []) }, configuration);
}
