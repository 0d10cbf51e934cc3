// What a node makes of its user data, down to the kubelet's flags, taints, labels and settings.
import type { Problem } from "../../problem.ts";
import { karpenterShape } from "../bottlerocket.ts";
import { decoded, formatOf, LEADING_COMMENTS, type Format } from "../formats.ts";
import { kubeletOf, type Kubelet } from "../kubelet/kubelet.ts";
import type { Launch } from "../launch/launch.ts";
import { karpentersNodeConfig, withKarpentersOwn } from "../launch/node-config.ts";
import { startsAsMime } from "../launch/parts.ts";
import { bootstrapScript, windowsCommands } from "../launch/scripts.ts";
import { NO_LAUNCH } from "../launch/send.ts";
import { masked, type Mask } from "../masked.ts";
import { decodingFaults } from "../node-config.ts";
import { valueAt, type Parsed } from "../shapes.ts";
import { Effects } from "../shell/effects.ts";
import { followScript } from "../shell/follow.ts";
import { BOOTSTRAP_PATH } from "../shell/programs.ts";
import { parseToml, tomlFaults } from "../toml.ts";
import { Traced } from "../traced.ts";
import type { ParsedYaml } from "../yaml.ts";
import { bootstrapCallsIn, commandLineOf, kubeletsOfCall, type BootstrapCall } from "./bootstrap-sh.ts";
import { kubeletOfToml } from "./bottlerocket.ts";
import { isHiddenCloudConfig, runCloudInit, type CloudInit } from "./cloud-init.ts";
import { deliver, type Delivery } from "./delivery.ts";
import { otherWaysIn, unseenIn } from "./limits.ts";
import { callsNodeadm, kubeletOfConfigs, nodeConfigsIn, writtenConfigs, type WrittenConfig } from "./nodeadm.ts";
import { kubeletsOfPowerShell } from "./windows.ts";

export interface Boot extends Delivery, CloudInit {
  readonly launch: Launch;
  readonly mask: Mask;
  /** That of the user data as a whole, where its start shows it. */
  readonly format?: Format;
  /** Those that the user data holds, in order. Karpenter's own is not among them. */
  readonly nodeConfigs: readonly ParsedYaml[];
  readonly writtenConfigs: readonly WrittenConfig[];
  /** The user's calls of bootstrap.sh. */
  readonly calls: readonly BootstrapCall[];
  readonly toml?: Parsed;
  /** Why Karpenter cannot decode the TOML. */
  readonly tomlRefusals: readonly Problem[];
  /** Each way in which the user data may start a kubelet. Where Karpenter starts it alone, see `kubeletOn`. */
  readonly kubelets: readonly Kubelet[];
  /** Where something runs whose effect is not known. */
  readonly unseen: readonly Problem[];
  /** Where the kubelet is set up in a way that the model does not know, as by another distribution. */
  readonly otherWays: readonly Problem[];
}

/** As systemd drop-ins and /etc/default/kubelet give them. */
const ARGUMENTS_IN_FILE =
  /(?<=^[ \t]*(?:export |Environment=["']?)?KUBELET_EXTRA_ARGS=["']?)[^"'\n](?:[^\n\\]|\\\n?)*?(?=["']?[ \t]*$)/gm;

/** Command lines that are written down for the kubelet, where nothing is seen to pass them on. */
function spareKubelets({ writes, assignments }: Effects, calls: readonly BootstrapCall[], mask: Mask): Kubelet[] {
  const assigned = assignments.filter(({ name, isCertain }) => name === "KUBELET_EXTRA_ARGS" && isCertain);
  return [
    ...writes.flatMap(({ content }) => content?.matches(ARGUMENTS_IN_FILE) ?? []),
    ...(calls.length === 0 ? assigned.slice(-1).map(({ value }) => value) : []),
  ].map((value) =>
    kubeletOf({ startedBy: "another program", runs: "not seen", commandLine: commandLineOf(value, mask) }),
  );
}

function nodeadmKubelets(
  launch: Launch,
  inUserData: readonly ParsedYaml[],
  written: readonly WrittenConfig[],
): Kubelet[] {
  const isManaged = launch.family === "AL2023";
  const first = isManaged ? withKarpentersOwn(inUserData, { value: karpentersNodeConfig(launch) }, launch) : inUserData;
  const dropIns = written.filter(({ isDropIn }) => isDropIn).map(({ config }) => config);
  const isRun = isManaged || (inUserData.length > 0 && (launch.family ?? "Custom") === "Custom");
  return [
    ...(first.length + dropIns.length > 0
      ? [kubeletOfConfigs([...first, ...dropIns], isRun ? "surely" : "not seen")]
      : []),
    ...written.filter(({ isDropIn }) => !isDropIn).map(({ config }) => kubeletOfConfigs([config], "on a condition")),
  ];
}

export function boot(launch: Launch, mask: Mask): Boot {
  const { family = "Custom", release } = launch;
  const written = Traced.userData(launch.userData);
  // nodeadm and recent releases of cloud-init decode one more layer.
  const userData = (family === "Custom" && decoded(written)) || written;
  const format = startsAsMime(userData) ? undefined : formatOf(userData.text);
  const isToml = family === "Bottlerocket" || (family === "Custom" && format === "toml");
  const isPowerShell = family === "Windows" || (family === "Custom" && format === "powerShell");
  const isForeign = format === "toml" || format === "powerShell";

  const delivery = isToml || isPowerShell || isForeign ? { parts: [] } : deliver(launch, userData, mask);
  const cloudInit = runCloudInit(delivery.parts, mask);
  const { effects } = cloudInit;
  const nodeConfigs = nodeConfigsIn(delivery.parts, mask);
  const inFiles = writtenConfigs(effects, mask);
  const calls = bootstrapCallsIn(effects.commands);
  const toml = isToml ? parseToml(masked(userData, mask)) : undefined;
  const hasContainers = valueAt(toml?.value, ["settings", "bootstrap-containers"]) !== undefined;
  const kubelets = [
    ...calls.flatMap((call) => kubeletsOfCall(call, mask)),
    ...nodeadmKubelets(launch, nodeConfigs, inFiles),
    ...(toml ? [kubeletOfToml(toml, launch)] : []),
    ...kubeletsOfPowerShell(userData, "not seen", mask),
    ...spareKubelets(effects, calls, mask),
  ];
  return {
    ...delivery,
    ...cloudInit,
    launch,
    mask,
    format,
    nodeConfigs,
    writtenConfigs: inFiles,
    calls,
    toml,
    tomlRefusals: toml && family === "Bottlerocket" ? tomlFaults(toml, karpenterShape(release), NO_LAUNCH) : [],
    kubelets,
    unseen: [
      ...unseenIn(effects),
      ...(hasContainers
        ? [{ message: "it runs a container", offset: toml?.offsetOf?.(["settings", "bootstrap-containers"]) }]
        : []),
    ],
    otherWays: otherWaysIn(effects, isPowerShell ? [userData] : cloudInit.foreign),
  };
}

/** Those in the user data, and those that a script is certain to put where nodeadm reads them. */
export function configsForNodeadm({ nodeConfigs, writtenConfigs }: Boot): ParsedYaml[] {
  return [...nodeConfigs, ...writtenConfigs.filter(({ isDropIn }) => isDropIn).map(({ config }) => config)];
}

function isForAnotherSystem({ launch: { family = "Custom", userData }, format, toml }: Boot): boolean {
  if (family !== "Windows") return !toml && family !== "Custom" && (format === "toml" || format === "powerShell");
  const isForLinux = format !== undefined || startsAsMime(new Traced(userData)) || userData.includes(BOOTSTRAP_PATH);
  return format !== "powerShell" && isForLinux;
}

const STARTS_AS_YAML = new RegExp(String.raw`${LEADING_COMMENTS.source}(?:---|[\w-]+:\s)`);

/** Some layer of the user data is broken, or is in a format that the model does not know. What lies below it is unknown. */
export function isUnreadable(node: Boot): boolean {
  const { toml, effects, scripts, cloudConfigs, nodeConfigs, writtenConfigs } = node;
  const configs = [...nodeConfigs, ...writtenConfigs.map(({ config }) => config)];
  const { dropped, hidden, strayText, undecoded, unhandled, foreign, tomlRefusals } = node;
  return (
    isForAnotherSystem(node) ||
    (node.isOpen ?? false) ||
    node.mimeFault !== undefined ||
    [dropped, hidden, strayText, undecoded, unhandled, foreign, tomlRefusals, effects.syntaxErrors].some(
      (found) => found?.[0],
    ) ||
    scripts.some((script) => isHiddenCloudConfig(script) || STARTS_AS_YAML.test(script.text.text)) ||
    [...(toml ? [toml] : []), ...cloudConfigs, ...configs].some(({ value }) => value === undefined) ||
    configs.some(
      (config) =>
        decodingFaults(config, () => true).length > 0 ||
        config.secondDocument !== undefined ||
        config.repeatedKeys?.length,
    )
  );
}

/** The kubelet that runs on the node, if the user data shows which. A later start finds it running already. */
export function kubeletOn({ launch, kubelets, mask, effects }: Boot): Kubelet | undefined {
  const own = new Effects();
  if (launch.family === "Windows") return kubeletsOfPowerShell(new Traced(windowsCommands(launch)), "surely", mask)[0];
  if (launch.family === "AL2" || launch.family === "Ubuntu") followScript(new Traced(bootstrapScript(launch)), own);
  const candidates = [...kubelets, ...bootstrapCallsIn(own.commands).flatMap((call) => kubeletsOfCall(call, mask))];
  // AL2023 has only a stub of bootstrap.sh.
  const possible = candidates.filter(({ startedBy }) => launch.family !== "AL2023" || startedBy === "nodeadm");
  const isStartedByHand = callsNodeadm(effects) || launch.family === "Custom";
  return (
    possible.find(({ runs }) => runs === "surely") ??
    (isStartedByHand && possible.length === 1 ? possible[0] : undefined)
  );
}
