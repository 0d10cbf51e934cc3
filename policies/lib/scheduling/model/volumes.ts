// Follows a pod's claims to the PersistentVolumes and StorageClasses that tie it to a place.
import { entryOf, type Data, type DataMap, type Path } from "../../../../codegen/ir/data.ts";
import { memoized } from "../../../../codegen/ir/traverse.ts";
import { AWS_LABEL_DOMAIN, HOSTNAME } from "../../../../karpenter/scheduling/labels.ts";
import type { Term } from "../../../../karpenter/scheduling/pod.ts";
import { readExpressions } from "../../instance-types/inputs.ts";
import { holdsUnknown, mapsIn, textAt, valueAt } from "../../objects/reading.ts";

/** Finds an object that is surely in the cluster. */
export type Find = (kind: string, name: string | undefined, namespace?: string) => DataMap | undefined;

const DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class";

export const namespaceOf = ({ metadata }: DataMap): string => textAt(metadata, "namespace") ?? "default";

/** The default StorageClass is also found without a name. */
const indexOf = memoized((objects: readonly Data[]): Map<string, DataMap> => {
  const index = new Map<string, DataMap>();
  for (const object of mapsIn(objects)) {
    const scope = object.kind === "PersistentVolumeClaim" ? namespaceOf(object) : undefined;
    const isDefault = textAt(object.metadata, "annotations", DEFAULT_CLASS) === "true";
    for (const name of [textAt(object.metadata, "name") ?? "", ...(isDefault ? [undefined] : [])]) {
      index.set(JSON.stringify([object.kind, name, scope]), object);
    }
  }
  return index;
});

export function finder(...lists: (readonly Data[])[]): Find {
  return (kind, name, namespace) =>
    lists.map((list) => indexOf(list).get(JSON.stringify([kind, name, namespace]))).find(Boolean);
}

interface Ties {
  readonly terms: readonly Term[];
  readonly missing?: string;
}

function termsOf(lists: readonly (Data | undefined)[], path: Path): Term[] {
  return lists
    .map((list) => readExpressions(list, AWS_LABEL_DOMAIN, []).flatMap((each) => (each ? { ...each, path } : [])))
    .filter((term, index) => term.length > 0 || holdsUnknown(lists[index]));
}

function tiesOfVolume({ spec }: DataMap, path: Path): Ties {
  const written = mapsIn(valueAt(spec, "nodeAffinity", "required", "nodeSelectorTerms"));
  const terms = termsOf(
    written.map(({ matchExpressions }) => matchExpressions),
    path,
  );
  // Karpenter launches a node for a local volume as if it could move.
  const isLocal = ["local", "hostPath"].some((field) => entryOf(spec, field));
  return {
    terms: isLocal ? terms.map((term) => term.filter(({ key }) => key !== HOSTNAME)) : terms,
    missing: holdsUnknown(entryOf(spec, "nodeAffinity")) ? "a value in a PersistentVolume" : undefined,
  };
}

function tiesOfClaim(claim: Data | undefined, path: Path, find: Find): Ties {
  const [volumeName, className] = ["volumeName", "storageClassName"].map((field) => textAt(claim, field));
  if (["volumeName", "storageClassName"].some((field) => holdsUnknown(entryOf(claim, field))) || claim === undefined) {
    return { terms: [], missing: "a PersistentVolumeClaim" };
  }
  if (volumeName) {
    const volume = find("PersistentVolume", volumeName);
    return volume ? tiesOfVolume(volume, path) : { terms: [], missing: `the PersistentVolume ${volumeName}` };
  }
  const storage = className === "" ? undefined : find("StorageClass", className);
  if (!storage) return { terms: [], missing: className ? `the StorageClass ${className}` : "the volume of a claim" };
  const lists = mapsIn(storage.allowedTopologies).map(({ matchLabelExpressions }) =>
    mapsIn(matchLabelExpressions).map((each) => ({ ...each, operator: "In" })),
  );
  const isChosenLater =
    storage.volumeBindingMode === "WaitForFirstConsumer" && !holdsUnknown(storage.allowedTopologies);
  return { terms: termsOf(lists, path), missing: isChosenLater ? undefined : "the zone that a volume is made in" };
}

/** A StatefulSet's claim templates count as its first pod's volumes. */
export function tiesOfVolumes(owner: DataMap, podSpec: Data | undefined, find: Find): Ties[] {
  const own = mapsIn(entryOf(podSpec, "volumes")).flatMap(({ persistentVolumeClaim, ephemeral }, index) => {
    if (!persistentVolumeClaim && !ephemeral) return [];
    const name = textAt(persistentVolumeClaim, "claimName") ?? "";
    const claim = ephemeral
      ? valueAt(ephemeral, "volumeClaimTemplate", "spec")
      : find("PersistentVolumeClaim", name, namespaceOf(owner))?.spec;
    return tiesOfClaim(claim, ["volumes", index], find);
  });
  const templates = mapsIn(entryOf(owner.spec, "volumeClaimTemplates"));
  return [...own, ...templates.map(({ spec }) => tiesOfClaim(spec, [], find))];
}
