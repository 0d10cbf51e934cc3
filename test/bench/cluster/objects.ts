// A cluster of real size: 2,000 Deployments in 50 namespaces, 500 PDBs, 30 pools and 5 node classes.
import type { KubeObject } from "../../../cli/engines/engine.ts";
import { Random } from "../../differential/generate/random.ts";
import { application } from "../manifests/apps.ts";
import { FAMILIES, nodeClass, nodePool, POOLS } from "../manifests/karpenter.ts";

const random = new Random("cluster");

export const named = (object: KubeObject, name: string): KubeObject => ({
  ...object,
  metadata: { ...object.metadata, name },
});

/** A Deployment and its PDB. */
export function protectedApp(name: string, namespace: string): [KubeObject, KubeObject] {
  for (;;) {
    const objects = application(random, { name, namespace }).map(({ object }) => object);
    const [workload, budget] = ["Deployment", "PodDisruptionBudget"].map((kind) =>
      objects.find((object) => object.kind === kind),
    );
    if (workload && budget) return [workload, budget];
  }
}

const apps = Array.from({ length: 2000 }, (_, index) => protectedApp(`app-${index}`, `team-${index % 50}`));
const classes = FAMILIES.map((family) => nodeClass(family, "main").object);

export const DEPLOYMENTS = apps.map(([workload]) => workload);
export const BUDGETS = apps.slice(0, 500).map(([, budget]) => budget);
export const NODE_CLASSES = [...classes, named(classes[0]!, "spare")];
export const NODE_POOLS = Array.from({ length: 30 }, (_, index) => {
  const pool = POOLS[index % POOLS.length]!;
  return nodePool(random, index < POOLS.length ? pool : { ...pool, name: `${pool.name}-${index}` }).object;
});
