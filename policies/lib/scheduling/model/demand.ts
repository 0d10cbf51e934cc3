// What the workloads that can run on only one pool ask of it together.
import type { Cluster } from "../../../../codegen/dsl/index.ts";
import { isMap, type Data, type DataMap } from "../../../../codegen/ir/data.ts";
import { memoized } from "../../../../codegen/ir/traverse.ts";
import { added, NOTHING, type Amounts } from "../../../../karpenter/scheduling/amounts.ts";
import { NODE_POOL_LABEL, PLATFORM_LABEL } from "../../../../karpenter/scheduling/labels.ts";
import type { Pod } from "../../../../karpenter/scheduling/pod.ts";
import { nodePool, workload } from "../../../resources/index.ts";
import { mapsIn, numberAt, pairTester, tester } from "../../objects/reading.ts";
import { rulesOut, standsAlone } from "../placement.ts";
import { podOf } from "./pod.ts";

const isClosedTo = pairTester(nodePool, workload, (pool, { podSpec }) => rulesOut(pool, podSpec));
const isOwnWorkload = tester(workload, standsAlone);

function requires({ selector, terms }: Pod, test: (key: string) => boolean): boolean {
  return terms.every((term) => [...selector, ...term].some(({ key, operator }) => operator === "In" && test(key)));
}

/** A label of the user's own is taken to be on no node outside the pools. */
function onlyPoolOf(object: DataMap, pod: Pod, pools: readonly Data[]): DataMap | undefined {
  const isOwnLabel = (key: string): boolean => !PLATFORM_LABEL.test(key);
  if (!requires(pod, pools.every(isMap) ? isOwnLabel : (key) => key === NODE_POOL_LABEL)) return undefined;
  const mayTake = (pool: DataMap): boolean => isClosedTo(pool, object) !== true;
  const all = mapsIn(pools);
  const first = all.findIndex(mayTake);
  const pool = all[first];
  return pool && isClosedTo(pool, object) === false && !all.slice(first + 1).some(mayTake) ? pool : undefined;
}

const demandsOf = memoized<readonly Data[], Map<readonly Data[], Map<DataMap, Amounts>>>(() => new Map());

/** The pools of one cluster are given the same lists, so its workloads are read once for them all. */
export function demandOn(pool: DataMap, pools: readonly Data[], workloads: readonly Data[], cluster: Cluster): Amounts {
  let byPool = demandsOf(workloads).get(pools);
  if (!byPool) {
    demandsOf(workloads).set(pools, (byPool = new Map()));
    for (const object of mapsIn(workloads).filter(isOwnWorkload)) {
      const pod = podOf(object, () => undefined, cluster);
      const own = onlyPoolOf(object, pod, pools);
      const replicas = numberAt(object.spec, "replicas") ?? 0;
      const total = new Map([...pod.requests].map(([resource, amount]) => [resource, amount * replicas]));
      if (own) byPool.set(own, added(byPool.get(own) ?? NOTHING, total));
    }
  }
  return byPool.get(pool) ?? NOTHING;
}
