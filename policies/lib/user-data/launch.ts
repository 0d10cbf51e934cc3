// Gathers from a pool and its node class what Karpenter puts into user data.
import type { Cluster } from "../../../codegen/dsl/index.ts";
import { entryOf, isList, type DataMap } from "../../../codegen/ir/data.ts";
import { has } from "../../../karpenter/releases/versions.ts";
import { NODE_CLASS_LABEL, NODE_POOL_LABEL, PROVISIONER_LABEL } from "../../../karpenter/scheduling/labels.ts";
import type { Taint } from "../../../karpenter/user-data/kubelet/taints.ts";
import { launchOf } from "../../../karpenter/user-data/launch/launch.ts";
import type { ClusterFacts, Launch, PoolSettings } from "../../../karpenter/user-data/launch/launch.ts";
import { unknown } from "../../../karpenter/user-data/masked.ts";
import { isRecord, mapValues } from "../../../karpenter/user-data/shapes.ts";
import { nodePool, provisioner } from "../../resources/index.ts";
import { kubeletFor } from "../instance-types/node-class.ts";
import { classNameOf } from "../instance-types/pool.ts";
import { mapsIn, reader } from "../objects/reading.ts";
import { classSettingsOf, plain } from "./model.ts";

const labelsOf = reader(nodePool, ({ nodeLabels }) => nodeLabels);
const requirementsOf = reader(nodePool, ({ requirements }) => requirements);
const taintsOf = reader(nodePool, ({ taints }) => taints);
const startupTaintsOf = reader(nodePool, ({ startupTaints }) => startupTaints);

/** The controller sets these once it knows the instance. */
const WELL_KNOWN =
  /^(?:karpenter\.(?:sh|k8s\.aws)|topology\.(?:k8s\.aws|ebs\.csi\.aws\.com))\/|^nvidia\.com\/gpu\.present$/;

/** A requirement on a key of your own gives the node that label. If it allows several values, the pods decide. */
function labelsOfRequirements(pool: DataMap): [string, string][] {
  return mapsIn(requirementsOf(pool)).flatMap(({ key, operator, values }) => {
    const name = String(plain(key));
    const [only, ...others] = operator === "In" && isList(values) ? values : [];
    if (WELL_KNOWN.test(name) || operator === "DoesNotExist") return [];
    return [
      [name, only !== undefined && others.length === 0 ? String(plain(only)) : unknown("VALUE_THAT_PODS_CHOOSE")],
    ];
  });
}

function poolSettingsOf(pool: DataMap, cluster: Cluster): PoolSettings {
  const written = plain(labelsOf(pool));
  const isProvisioner = pool.kind === provisioner.kind;
  const labels = {
    ...Object.fromEntries(labelsOfRequirements(pool)),
    ...(isRecord(written) && mapValues(written, String)),
    [isProvisioner ? PROVISIONER_LABEL : NODE_POOL_LABEL]: plain(entryOf(pool.metadata, "name")),
    ...(has(cluster, "nodeClassLabel") && { [NODE_CLASS_LABEL]: plain(classNameOf(pool)) }),
  };
  const taints = [taintsOf, startupTaintsOf].flatMap((read) => mapsIn(read(pool)));
  return { labels: labels as PoolSettings["labels"], taints: plain(taints) as Taint[] };
}

export function launchFor(pool: DataMap, ownClass: DataMap, cluster: Cluster, facts?: ClusterFacts): Launch {
  const kubelet = plain(kubeletFor(pool, ownClass));
  const settings = { ...classSettingsOf(ownClass), kubelet: isRecord(kubelet) ? kubelet : {} };
  return launchOf(settings, poolSettingsOf(pool, cluster), cluster, facts);
}
