// The kubelet that Bottlerocket starts from `settings.kubernetes`.
import { BOTTLEROCKET_NAMES, keptKubernetesSettings } from "../bottlerocket.ts";
import type { Kubelet } from "../kubelet/kubelet.ts";
import { merged, settingsIn, type Setting } from "../kubelet/layers.ts";
import { parseTaint, type WrittenTaint } from "../kubelet/taints.ts";
import { karpentersSettings } from "../launch/bottlerocket.ts";
import type { Launch } from "../launch/launch.ts";
import { pathsOfItems, type Parsed } from "../shapes.ts";
import { Traced } from "../traced.ts";

const KUBELET_NAMES = new Map(Object.entries(BOTTLEROCKET_NAMES).map(([name, own]) => [own, name]));

/** Each value is `value:Effect`, or a list of them. */
export function taintsOfEntry({ path: [, key = ""], value, offset, origin }: Setting): WrittenTaint[] {
  const items = Array.isArray(value) ? pathsOfItems(value, []) : [[]];
  return items.map((item) => {
    const text = String(Array.isArray(value) ? value[Number(item[0])] : value);
    const written = origin?.document.textAt?.([...origin.path, ...item]) ?? new Traced(text);
    return { ...parseTaint(Traced.join([new Traced(`${key}=`), written])), key, offset: written.offset ?? offset };
  });
}

/** Settings that the kubelet has no other name for here keep Bottlerocket's. */
function renamed<Named extends Setting>(setting: Named): Named {
  const [name = "", ...rest] = setting.path;
  return { ...setting, path: [KUBELET_NAMES.get(name) ?? name, ...rest] };
}

export function kubeletOfToml(toml: Parsed, launch: Launch): Kubelet {
  const isManaged = launch.family === "Bottlerocket";
  const kept = keptKubernetesSettings(launch.release);
  const users = settingsIn(toml, ["settings", "kubernetes"]).filter(
    ({ path: [name = ""] }) => !isManaged || name in kept,
  );
  const own = isManaged ? karpentersSettings(launch) : {};
  const cleared = Object.keys(own)
    .filter((name) => name !== "node-labels")
    .map((name) => ({ path: [name], value: undefined, clears: true }));
  const { settings, lost } = merged([...users, ...cleared, ...settingsIn({ value: own })].map(renamed));
  const named = (name: string): Setting[] => settings.filter(({ path }) => path[0] === name && path.length > 1);
  const taints = named("node-taints").flatMap(taintsOfEntry);
  const unknowns = toml.value === undefined ? [new Traced("__", () => 0)] : [];
  return {
    startedBy: "Bottlerocket",
    runs: "surely",
    commandLine: { flags: [], strays: [], unknowns },
    settings: settings.filter(({ path: [name] }) => name !== "node-labels" && name !== "node-taints"),
    lost,
    labels: named("node-labels").map(({ path, value, offset }) => ({
      key: path.slice(1).join("."),
      value: String(value),
      offset,
    })),
    taints,
    configuredTaints: taints,
  };
}
