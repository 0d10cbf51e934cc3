// Reads a pool's requirements and labels for the model.
import {
  native,
  variant,
  type Condition,
  type Detail,
  type Numeric,
  type Resource,
  type Term,
} from "../../../codegen/dsl/index.ts";
import { entryOf, isMap, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { domainOf, poolWith, provisionerDefaults, type Pool } from "../../../karpenter/scheduling/pool.ts";
import {
  nodeClassV1,
  nodePool,
  nodePoolV1,
  nodePoolV1beta1,
  provisioner,
  type NodePool,
} from "../../resources/index.ts";
import { isAutoModePool, isAwsPool } from "../requirements/providers.ts";
import { readExpressions, readLabels } from "./inputs.ts";
import { reader, tester } from "./reading.ts";

export const NEEDS_TABLE = "the table of instance types";

const isAws = tester(nodePool, isAwsPool);
const isAutoMode = tester(nodePool, isAutoModePool);
const requirementsOf = reader(nodePool, ({ requirements }) => requirements);
const labelsOf = reader(nodePool, ({ nodeLabels }) => nodeLabels);

function templatePath({ kind }: DataMap, part: "metadata" | "spec"): Path {
  return kind === provisioner.kind ? ["spec"] : ["spec", "template", part];
}

export function requirementsPath(pool: DataMap): Path {
  return [...templatePath(pool, "spec"), "requirements"];
}

export const poolOf = memoized((pool: DataMap): Pool => {
  const provider = isAws(pool) ? "aws" : isAutoMode(pool) ? "auto-mode" : "other";
  const [domain, name] = [domainOf(provider), entryOf(pool.metadata, "name")];
  const labels = readLabels(labelsOf(pool), domain, [...templatePath(pool, "metadata"), "labels"]);
  const requirements = readExpressions(requirementsOf(pool), domain, requirementsPath(pool));
  const defaults = pool.kind === provisioner.kind && provider === "aws" ? provisionerDefaults(requirements) : [];
  const own = { name: typeof name === "string" ? name : "a NodePool", source: pool, provider } as const;
  return poolWith(own, [...defaults, ...labels, ...requirements]);
});

/** The node class has the kubelet's settings from v1 on, and the pool before. */
export function kubeletOf(resource: Resource): Term & { readonly maxPods: Numeric } {
  return resource.select(
    "kubelet",
    variant([nodeClassV1], ({ spec }) => spec.kubelet),
    variant([nodePoolV1beta1], ({ spec }) => spec.template.spec.kubelet),
    variant([provisioner], ({ spec }) => spec.kubeletConfiguration),
  );
}

/** The whole object, as an argument of a native function. */
export function wholeObject({ resource }: Pick<NodePool, "resource">): Term {
  return resource.as(nodePoolV1);
}

/** For a pool of EC2 instances. Paths start at the pool. */
export function byTable(pool: NodePool, find: (allowed: Pool, object: DataMap) => Detail[]): Condition {
  return native(NEEDS_TABLE, [wholeObject(pool)], ([object], { partial }) =>
    !partial && isMap(object) && poolOf(object).provider !== "other" ? find(poolOf(object), object) : [],
  );
}
