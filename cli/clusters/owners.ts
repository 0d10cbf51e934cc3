// A controller is judged in place of what it makes, which takes the controller to be in the input.
import { entryOf, isList, isMap, type Data, type DataMap } from "../../codegen/ir/data.ts";
import { nameOf } from "../check/finding.ts";
import type { SourceResource } from "../input/source.ts";

/** These make a pod for a node that is already there, so the pod is no workload of its own. */
const OF_ONE_NODE: readonly Data[] = ["DaemonSet", "Node"];

/** Gives each object without the owners that are missing. It gives nothing for one whose owner has a stand-in. */
export function withOwnersAmong(resources: readonly SourceResource[]): (object: DataMap) => DataMap | undefined {
  let hasStandIn: Map<string, boolean> | undefined;
  const keyOf = ({ kind, name, namespace }: Readonly<Record<string, unknown>>): string =>
    JSON.stringify([kind, name, namespace]);
  return (object) => {
    const owners = entryOf(object.metadata, "ownerReferences");
    if (!isList(owners) || !isMap(object.metadata) || !owners.every(isMap)) return object;
    hasStandIn ??= new Map(
      resources.map(({ object, standsFor }) => [keyOf({ ...nameOf(standsFor?.object ?? object) }), !!standsFor]),
    );
    const { namespace } = nameOf(object);
    const found = owners.map((owner) => hasStandIn?.get(keyOf({ ...owner, namespace })));
    if (found.includes(true)) return undefined;
    const kept = owners.filter(({ kind = "" }, index) => found[index] === false || OF_ONE_NODE.includes(kind));
    return kept.length === owners.length
      ? object
      : { ...object, metadata: { ...object.metadata, ownerReferences: kept } };
  };
}
