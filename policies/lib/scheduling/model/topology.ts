// Reads a pod's spread constraints, pod affinity and anti-affinity.
import { entryOf, isList, isMap, type Data, type DataMap } from "../../../../codegen/ir/data.ts";
import type { TopologyRule } from "../../../../karpenter/scheduling/pod.ts";
import { allows, valuesOf } from "../../../../karpenter/scheduling/requirements.ts";
import { readExpressions, readLabels } from "../../instance-types/inputs.ts";
import { entriesOf, holdsUnknown, mapsIn, numberAt, textAt, valueAt } from "../../objects/reading.ts";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
const AFFINITIES = { podAffinity: "affinity", podAntiAffinity: "anti-affinity" } as const;

interface Itself {
  readonly labels: Data | undefined;
  readonly namespace: string;
}

/** It is false where it cannot be told. */
function selectsItself(rule: DataMap, { labels, namespace }: Itself): boolean {
  const { labelSelector, namespaces, namespaceSelector, mismatchLabelKeys } = rule;
  const isInScope = namespaceSelector
    ? isMap(namespaceSelector) && entriesOf(namespaceSelector).length === 0
    : !namespaces || (isList(namespaces) && (namespaces.length === 0 || namespaces.includes(namespace)));
  if (!isMap(labelSelector) || !isInScope || mismatchLabelKeys) return false;
  const wanted = [
    ...readLabels(labelSelector.matchLabels, "", []),
    ...readExpressions(labelSelector.matchExpressions, "", []),
  ];
  return wanted.every(
    (each) =>
      each &&
      !holdsUnknown(isMap(labels) ? labels[each.key] : labels) &&
      allows(valuesOf(each), textAt(labels, each.key)),
  );
}

export function topologyOf(spec: Data | undefined, itself: Itself): TopologyRule[] {
  const lists = [
    { kind: "spread", path: ["topologySpreadConstraints"] } as const,
    ...Object.entries(AFFINITIES).map(([field, kind]) => ({ kind, path: ["affinity", field, REQUIRED] })),
  ];
  return lists.flatMap(({ kind, path }) => {
    const written = valueAt(spec, ...path);
    return (isList(written) ? written : []).flatMap((rule, index) => {
      const key = textAt(rule, "topologyKey");
      const isHard = kind !== "spread" || textAt(rule, "whenUnsatisfiable") === "DoNotSchedule";
      if (!isMap(rule) || key === undefined || !isHard) return [];
      return {
        kind,
        key,
        selectsItself: selectsItself(rule, itself),
        maxSkew: numberAt(rule, "maxSkew") ?? Infinity,
        minDomains: numberAt(rule, "minDomains") ?? 1,
        honorsTaints: rule.nodeTaintsPolicy !== undefined && rule.nodeTaintsPolicy !== "Ignore",
        path: [...path, index, "topologyKey"],
      };
    });
  });
}

export function hasSoftTopology(spec: Data | undefined): boolean {
  return (
    mapsIn(entryOf(spec, "topologySpreadConstraints")).some((each) => each.whenUnsatisfiable === "ScheduleAnyway") ||
    Object.keys(AFFINITIES).some((field) => valueAt(spec, "affinity", field, PREFERRED))
  );
}
