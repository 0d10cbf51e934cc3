// A fixed maxPods against the addresses that the VPC CNI can give a node's pods.
import {
  all,
  any,
  deferred,
  native,
  not,
  only,
  related,
  view,
  type Condition,
  type Numeric,
  type Resource,
  type Term,
} from "../../../codegen/dsl/index.ts";
import { isMap, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { listed } from "../../../karpenter/problem.ts";
import { strangersIn } from "../../../karpenter/scheduling/certainty.ts";
import { label, OS } from "../../../karpenter/scheduling/labels.ts";
import {
  addOnInstaller,
  daemonSet,
  nodeClass,
  nodeClassV1,
  nodePool,
  nodePoolV1,
  nodePoolV1beta1,
  provisioner,
  type NodeClass,
  type NodePool,
} from "../../resources/index.ts";
import { cniSets } from "../cni/settings.ts";
import { familyIs } from "../node-class/ami-family.ts";
import { nodeClassOf, referencedName } from "../node-class/reference.ts";
import { passes, wholeObject, wholeObjects } from "../objects/plain.ts";
import { isAwsPool } from "../requirements/providers.ts";
import { poolExcludesValue } from "../scheduling/placement.ts";
import { kubeletOf, NEEDS_TABLE, poolOf } from "./pool.ts";

export const maxPodsOwner = view([nodeClassV1, nodePoolV1beta1, provisioner], (resource) => resource);

const installers = wholeObjects(daemonSet, addOnInstaller);

const SIGNS_OF_MORE_ADDRESSES = [
  /ENABLE_(PREFIX_DELEGATION|IPv6)(?!\W+(value\W+)?false)|prefix-delegation/i,
  /ip-?family\W+ipv6|service-ipv6-cidr|"httpProtocolIPv6":"enabled"|"clusterDNS":\["[0-9a-f]*:|"ipPrefixCount":[1-9]/i,
  /cilium|calico|tigera|flannel|weave-net|antrea|kube-ovn|kube-router/i,
];

const showsSigns = memoized(({ apiVersion, metadata, ...rest }: DataMap): boolean => {
  const text = JSON.stringify([apiVersion, isMap(metadata) && metadata.name, rest]);
  return SIGNS_OF_MORE_ADDRESSES.some((sign) => sign.test(text));
});

/** It mentions prefix delegation, IPv6 or another CNI. */
function showsMoreAddresses(object: Term): Condition {
  return passes(object, showsSigns);
}

/** Windows nodes get their addresses another way. */
function escapesLimit(own: NodeClass): Condition {
  return any(familyIs(own, "Windows"), showsMoreAddresses(wholeObject(own)));
}

type Extent = "every" | "some";

function exceedsLimit(pool: NodePool, maxPods: Numeric, extent: Extent): Condition {
  const byTheTable = native(NEEDS_TABLE, [maxPods, wholeObject(pool), pool.metadata.name], ([most, object, name]) => {
    if (typeof most !== "number" || !isMap(object) || typeof name !== "string") return [];
    const { types, constraints, isExact } = poolOf(object);
    const short = types.filter(({ eniPods }) => eniPods < most).toSorted((left, right) => left.eniPods - right.eniPods);
    const isEvery = short.length === types.length && strangersIn(constraints).length === 0;
    const example = isEvery ? short.at(-1) : short[0];
    if (!example || isEvery !== (extent === "every") || !(isEvery || isExact)) return [];
    const which = isEvery ? "any instance type" : `${short.length} of the ${types.length} instance types`;
    const limit = `${example.name}, with the ${isEvery ? "most" : "fewest"}, has ${example.eniPods}`;
    const message = `maxPods is ${most}, more than the pod IP addresses on ${which} of the NodePool ${name}: ${limit}. The extra pods never start.`;
    return [{ message }];
  });
  return all(
    deferred(() => not(poolExcludesValue(pool, OS, "linux"))),
    not(showsMoreAddresses(wholeObject(pool))),
    byTheTable,
  );
}

/** Some pool that gets its kubelet settings from the resource passes the test. */
function inSomePool(
  resource: Resource,
  test: (pool: NodePool) => Condition,
  isExempt: (own: NodeClass) => Condition,
): Condition {
  const [own, oldPool] = [resource.as(nodeClass), resource.as(nodePool)];
  const ofClass = related(only(nodePool, nodePoolV1)).some((pool) =>
    all(isAwsPool(pool), referencedName(pool).equals(own.metadata.name), test(pool)),
  );
  return any(
    all(resource.is(nodeClassV1), not(isExempt(own)), ofClass),
    all(not(resource.is(nodeClassV1)), not(nodeClassOf(oldPool, isExempt)), test(oldPool)),
  );
}

export function outrunsAddresses(resource: Resource, extent: Extent): Condition {
  const { maxPods } = kubeletOf(resource);
  return all(
    maxPods.isPresent(),
    inSomePool(resource, (pool) => exceedsLimit(pool, maxPods, extent), escapesLimit),
    not(related(installers).some(showsMoreAddresses)),
  );
}

/** The CNI falls back on single addresses where the type is neither Nitro nor bare metal. */
export function outrunsAddressesOnXen(resource: Resource): Condition {
  const { maxPods } = kubeletOf(resource);
  const allowsXen = (pool: NodePool): Condition =>
    native(NEEDS_TABLE, [maxPods, wholeObject(pool)], ([most, object]) => {
      if (typeof most !== "number" || !isMap(object) || !poolOf(object).isExact) return [];
      const { name, types } = poolOf(object);
      const short = types.filter(({ labels, eniPods }) => labels.get(label("hypervisor")) === "xen" && eniPods < most);
      return short.length > 0
        ? [
            {
              reason: `${name} allows ${listed(
                short.map((type) => type.name),
                3,
              )}`,
            },
          ]
        : [];
    });
  return all(
    inSomePool(resource, allowsXen, (own) => familyIs(own, "Windows")),
    cniSets("prefixDelegation", "on"),
  );
}
