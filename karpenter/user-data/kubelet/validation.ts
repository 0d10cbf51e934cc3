// The settings with which the kubelet refuses to start.
import { parseDuration } from "../../go.ts";
import type { Problem } from "../../problem.ts";
import { WHOLE_QUANTITY } from "../../validation/expressions.ts";
import { isMasked } from "../masked.ts";
import { expectedValue } from "./command-line.ts";
import type { Kubelet } from "./kubelet.ts";
import { settingAt, type Setting } from "./layers.ts";
import { mayBeFilledIn } from "./taints.ts";

/** The kubelet's own, for the settings that Karpenter knows. The EKS images keep all but the first. */
export const DEFAULTS = {
  maxPods: 110,
  podsPerCore: 0,
  cpuCFSQuota: true,
  evictionMaxPodGracePeriod: 0,
  imageGCHighThresholdPercent: 85,
  imageGCLowThresholdPercent: 80,
};

export const KUBELET_EXITS = "The kubelet exits, and the node never joins the cluster.";

const CHOICES: Readonly<Record<string, readonly string[]>> = {
  topologyManagerPolicy: ["none", "best-effort", "restricted", "single-numa-node"],
  topologyManagerScope: ["container", "pod"],
  hairpinMode: ["none", "hairpin-veth", "promiscuous-bridge"],
};

const NOT_NEGATIVE =
  /^(?:eventBurst|eventRecordQPS|kubeAPIBurst|kubeAPIQPS|maxOpenFiles|maxPods|podsPerCore|registryBurst|registryPullQPS)$/;
const SIGNAL =
  /^(?:(?:memory|allocatableMemory|pid)\.available|(?:nodefs|imagefs|containerfs)\.(?:available|inodesFree))$/;

/** NaN unless it is a known number, so that no comparison holds. Bottlerocket keeps some numbers as text. */
const numberOf = (setting: Setting | undefined): number => Number(String(setting?.value).trim() || NaN);

function valueFault({ path: [name = "", key = ""], value }: Setting): string | undefined {
  const text = String(value);
  if (value === undefined || mayBeFilledIn(key)) return undefined;
  const isKnown = text !== "" && !mayBeFilledIn(text);
  if (/^eviction(?:Hard|Soft|SoftGracePeriod|MinimumReclaim)$/.test(name) && key !== "") {
    if (!SIGNAL.test(key)) return `${key} in ${name} is not an eviction signal`;
    const isSound = name.endsWith("Period")
      ? parseDuration(text) !== undefined
      : WHOLE_QUANTITY.test(text.replace(/%$/, ""));
    return isKnown && !isSound ? `${text} is not a valid value in ${name}` : undefined;
  }
  if (/^(?:kube|system)Reserved$/.test(name) && key !== "") {
    if (!/^(?:cpu|memory|ephemeral-storage|pid)$/.test(key)) return `${name} cannot reserve ${key}`;
    return isKnown && !WHOLE_QUANTITY.test(text) ? `${text} in ${name} is not a quantity, such as 500Mi` : undefined;
  }
  const choices = Object.hasOwn(CHOICES, name) ? CHOICES[name] : undefined;
  if (isKnown && choices?.includes(text) === false) return `${name} must be one of ${choices.join(", ")}`;
  if (name.startsWith("imageGC") && (Number(text) < 0 || Number(text) > 100)) return `${name} must be from 0 to 100`;
  return NOT_NEGATIVE.test(name) && Number(text) < 0 ? `${name} must not be negative` : undefined;
}

/** At the first of the settings that the user data gives, or else in `spec.kubelet`. */
function problem(fault: string, ...settings: (Setting | undefined)[]): Problem {
  const offset = settings.find((setting) => setting?.offset !== undefined)?.offset;
  const path = offset === undefined ? ["kubelet", ...(settings.find(Boolean)?.path ?? [])] : undefined;
  return { message: `${fault}. ${KUBELET_EXITS}`, offset, path };
}

function conflicts(settings: readonly Setting[]): Problem[] {
  const at = (name: string): Setting | undefined => settingAt(settings, name);
  const time = (name: string): number => parseDuration(String(at(name)?.value)) ?? NaN;
  const [high, low] = ["imageGCHighThresholdPercent", "imageGCLowThresholdPercent"];
  const pairs: [holds: boolean, first: string, must: string, second: string][] = [
    [numberOf(at(low)) >= numberOf(at(high)), high, "must be above", low],
    [
      time("shutdownGracePeriodCriticalPods") > time("shutdownGracePeriod"),
      "shutdownGracePeriodCriticalPods",
      "must not be longer than",
      "shutdownGracePeriod",
    ],
    [
      time("imageMaximumGCAge") > 0 && time("imageMaximumGCAge") <= time("imageMinimumGCAge"),
      "imageMaximumGCAge",
      "must be longer than",
      "imageMinimumGCAge",
    ],
    [
      numberOf(at("maxParallelImagePulls")) > 1 && at("serializeImagePulls")?.value === true,
      "maxParallelImagePulls",
      "must be 1 with",
      "serializeImagePulls",
    ],
  ];
  return pairs.flatMap(([holds, first, must, second]) =>
    holds ? problem(`${first} ${must} ${second}`, at(first), at(second)) : [],
  );
}

/** Those that the user data has a part in. Karpenter refuses the same faults in `spec.kubelet`. */
export function invalidSettings({ commandLine, settings }: Kubelet, { isCutShort = false } = {}): Problem[] {
  const unparsable = commandLine.flags.flatMap((flag) => {
    // Where the shell has cut the command line short, that is the fault.
    const lacksValue =
      flag.value === undefined || (flag.definition?.type === "thresholds" && !flag.value.text.includes("="));
    const expected = isCutShort && lacksValue ? undefined : expectedValue(flag);
    return expected
      ? { message: `--${flag.name} takes ${expected}. ${KUBELET_EXITS}`, offset: flag.argument.offset }
      : [];
  });
  const invalid = settings.flatMap((setting) => {
    const fault = valueFault(setting);
    return fault ? problem(fault, setting) : [];
  });
  const clashing = commandLine.unknowns.length > 0 ? [] : conflicts(settings);
  return [...unparsable, ...invalid, ...clashing].filter(({ offset }) => offset !== undefined);
}

/** Those that are invalid only beside a default, which the image may have changed. */
export function conflictsWithDefaults({ commandLine, settings }: Kubelet): Problem[] {
  if (commandLine.unknowns.length > 0 || settings.some(({ path }) => isMasked(path[0]))) return [];
  const [high, low] = ["imageGCHighThresholdPercent", "imageGCLowThresholdPercent"] as const;
  const [ownHigh, ownLow] = [settingAt(settings, high), settingAt(settings, low)];
  const periods = settings.filter(({ path }) => path[0] === "evictionSoftGracePeriod");
  const lacksPeriod = ({ path: [name, signal = ""], offset }: Setting): boolean =>
    name === "evictionSoft" &&
    offset !== undefined &&
    SIGNAL.test(signal) &&
    !periods.some(({ path: [, key] }) => key === signal || key === undefined || mayBeFilledIn(key));
  return [
    ...(!ownLow && numberOf(ownHigh) <= DEFAULTS[low]
      ? [problem(`${high} must be above ${low}, which is ${DEFAULTS[low]} unless you set it`, ownHigh)]
      : []),
    ...(!ownHigh && numberOf(ownLow) >= DEFAULTS[high]
      ? [problem(`${low} must be below ${high}, which is ${DEFAULTS[high]} unless you set it`, ownLow)]
      : []),
    ...settings.filter(lacksPeriod).map((soft) => problem(`${soft.path[1]} in evictionSoft has no grace period`, soft)),
  ];
}
