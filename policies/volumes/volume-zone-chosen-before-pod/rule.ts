import { all, any, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { isList, type DataMap } from "../../../codegen/ir/data.ts";
import { ZONE } from "../../../karpenter/scheduling/labels.ts";
import { holdsUnknown, mapsIn } from "../../lib/objects/reading.ts";
import { podsCareFor } from "../../lib/scheduling/model/questions.ts";
import { fitsSomePool, standsAlone } from "../../lib/scheduling/placement.ts";
import { AUTO_MODE_EBS, STANDARD_EBS, withClaims } from "../../lib/volumes/claims.ts";
import { scheduledWorkload, type Workload } from "../../resources/index.ts";

/** `Immediate` is the default. A class that allows one zone leaves nothing to choose. */
function picksZoneAtOnce({
  provisioner,
  volumeBindingMode = "Immediate",
  allowedTopologies,
  parameters,
}: DataMap): boolean {
  const zones = mapsIn(allowedTopologies)
    .flatMap(({ matchLabelExpressions }) => mapsIn(matchLabelExpressions))
    .filter(({ key }) => String(key).includes("zone"))
    .flatMap(({ values }) => (isList(values) ? values : []));
  const isPinned =
    zones.length === 1 || holdsUnknown(allowedTopologies) || mapsIn([parameters ?? null]).some(({ zone }) => zone);
  return (
    [AUTO_MODE_EBS, ...STANDARD_EBS].includes(String(provisioner)) && volumeBindingMode === "Immediate" && !isPinned
  );
}

function hasEarlyVolumes(subject: Workload, fewest: number): Condition {
  return withClaims(subject, (claims) => {
    const early = claims.filter(({ storage }) => picksZoneAtOnce(storage));
    return early
      .slice(fewest - 1, fewest)
      .map(({ className, path }) => ({ reason: `The StorageClass is ${className}`, path }));
  });
}

export default rule({
  id: "volume-zone-chosen-before-pod",
  severity: "warning",
  summary: "EBS volumes that get their zone before their pod has one",
  on: scheduledWorkload,
  exactly: (subject, cluster) =>
    all(
      any(hasEarlyVolumes(subject, 2), all(hasEarlyVolumes(subject, 1), podsCareFor(subject, cluster, ZONE))),
      standsAlone(subject),
      fitsSomePool(subject.podSpec),
    ),
  message:
    "The StorageClass picks a zone for each volume without regard to the pod. If that differs from its other volumes or its own zone rules, the pod stays Pending.",
  remedy:
    "Create the StorageClass anew with volumeBindingMode: WaitForFirstConsumer. Volumes that exist keep their zones.",
  details: `An EBS volume can be attached only in its zone. With \`Immediate\`, which is the default, the zone is one of those that have a node at that moment.
The provisioner tries to keep the claims of a StatefulSet's pod together, which holds only while those zones stay the same. Under Karpenter they change.

The rule needs a pod with two such volumes, or with one and a required zone, zone spread or zone affinity.`,
  references: [
    "https://karpenter.sh/docs/concepts/scheduling/",
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/provisioning/scheduling/volumetopology.go",
  ],
});
