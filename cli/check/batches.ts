import { groupBy } from "../../codegen/ir/group-by.ts";
import { BATCH } from "../../codegen/ir/recent.ts";
import type { Target } from "../clusters/targets.ts";

/** A cluster at a time, so that what is worked out about it can soon be let go. A batch has one target. */
export function* batchesOf<Item>(
  items: readonly Item[],
  clusterOf: (item: Item) => string | undefined,
  targetOf: (item: Item) => Target,
): Generator<[Target, Item[]]> {
  for (const ofCluster of groupBy(items, clusterOf).values()) {
    for (const [target, all] of groupBy(ofCluster, targetOf)) {
      for (let start = 0; start < all.length; start += BATCH) yield [target, all.slice(start, start + BATCH)];
    }
  }
}
