import type { Fix } from "../../../codegen/dsl/index.ts";
import type { Data, DataMap, Path } from "../../../codegen/ir/data.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { DO_NOT_DISRUPT } from "../disruption/do-not-disrupt.ts";
import { move } from "./edit.ts";

export function meansTrue(value: Data | undefined): boolean {
  return value === true || (typeof value === "string" && /^\s*(?:true|yes|on)\s*$/i.test(value));
}

function podAnnotations({ kind }: DataMap): Path | undefined {
  const annotations = ["metadata", "annotations"];
  if (kind === "Pod") return annotations;
  if (kind === "CronJob") return ["spec", "jobTemplate", "spec", "template", ...annotations];
  const isController = ["Deployment", "StatefulSet", "ReplicaSet", "Job"].some((name) => name === kind);
  return isController ? ["spec", "template", ...annotations] : undefined;
}

/** On a pool the entry is only renamed: moving it to the template would keep every node for good. */
export const moveToReadAnnotation: Fix = (site) => {
  const { object, path } = site;
  const key = String(path.at(-1));
  const value = dataAt(object, path);
  const isNodeTemplate = path[0] === "spec" && (object.kind === "NodePool" || object.kind === "Provisioner");
  const home = isNodeTemplate ? path.slice(0, -1) : podAnnotations(object);
  const isSelected = path.at(-2) === "labels" && dataAt(object, ["spec", "selector", "matchLabels", key]) !== undefined;
  if (!home || isSelected) return undefined;
  if (meansTrue(value)) return move(site, [...home, DO_NOT_DISRUPT], value === "true" ? undefined : "true");
  return key === DO_NOT_DISRUPT ? move(site, [...home, key]) : undefined;
};
