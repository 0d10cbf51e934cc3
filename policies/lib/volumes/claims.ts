// The StorageClasses from which a workload's pods get new volumes.
import { native, related, type Condition, type Detail } from "../../../codegen/dsl/index.ts";
import { entryOf, isList, isMap, type Data, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { storageClass, volumeClaim, workload, type Workload } from "../../resources/index.ts";
import { wholeObject } from "../objects/plain.ts";
import { mapsIn, reader, textAt, valueAt } from "../objects/reading.ts";
import { finder, namespaceOf, type Find } from "../scheduling/model/volumes.ts";

export const AUTO_MODE_EBS = "ebs.csi.eks.amazonaws.com";
/** The driver that users install, and the name in Kubernetes that it has taken over. */
export const STANDARD_EBS = ["ebs.csi.aws.com", "kubernetes.io/aws-ebs"];

export interface Claim {
  readonly className: string;
  readonly storage: DataMap;
  /** From the workload. */
  readonly path: Path;
}

const podSpecOf = reader(workload, ({ podSpec }) => podSpec);

function claimsOf(owner: DataMap, find: Find): Claim[] {
  const specOf = ({ persistentVolumeClaim, ephemeral }: DataMap): Data | undefined =>
    valueAt(ephemeral, "volumeClaimTemplate", "spec") ??
    find("PersistentVolumeClaim", textAt(persistentVolumeClaim, "claimName") ?? "", namespaceOf(owner))?.spec;
  const written = [
    ...mapsIn(entryOf(podSpecOf(owner), "volumes")).map((volume) => ({ spec: specOf(volume), path: ["spec"] })),
    ...mapsIn(entryOf(owner.spec, "volumeClaimTemplates")).map(({ spec }, index) => ({
      spec,
      path: ["spec", "volumeClaimTemplates", index, "spec", "storageClassName"],
    })),
  ];
  return written.flatMap(({ spec, path }) => {
    if (!isMap(spec) || spec.volumeName) return [];
    const name = spec.storageClassName ?? undefined;
    const storage = name === undefined || typeof name === "string" ? find("StorageClass", name) : undefined;
    return storage ? { className: textAt(storage.metadata, "name") ?? "", storage, path } : [];
  });
}

/** Holds where the function finds fault with the claims whose class is in the input. */
export function withClaims(subject: Workload, find: (claims: readonly Claim[]) => Detail[]): Condition {
  const args = [wholeObject(subject), related(storageClass), related(volumeClaim)];
  return native("StorageClasses and claims", args, ([object, ...lists], { partial }) =>
    !partial && isMap(object) ? find(claimsOf(object, finder(...lists.filter(isList)))) : [],
  );
}
