// Reads a pool for the model.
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
import { rememberRecent } from "../../../codegen/ir/recent.ts";
import { listed } from "../../../karpenter/problem.ts";
import { domainOf, poolWith, provisionerDefaults, type Pool } from "../../../karpenter/scheduling/pool.ts";
import { nodeClassV1, nodePool, nodePoolV1beta1, provisioner, type NodePool } from "../../resources/index.ts";
import { isAutoModePool, isAwsPool } from "../requirements/providers.ts";
import { referencedName } from "../node-class/reference.ts";
import { wholeObject } from "../objects/plain.ts";
import { holdsUnknown, reader, tester, textAt } from "../objects/reading.ts";
import { readAmounts, readExpressions, readLabels, readTaints } from "./inputs.ts";

export const NEEDS_TABLE = "the table of instance types";

const isAws = tester(nodePool, isAwsPool);
const isAutoMode = tester(nodePool, isAutoModePool);
const requirementsOf = reader(nodePool, ({ requirements }) => requirements);
const labelsOf = reader(nodePool, ({ nodeLabels }) => nodeLabels);
const taintsOf = reader(nodePool, ({ taints }) => taints);
const startupTaintsOf = reader(nodePool, ({ startupTaints }) => startupTaints);

export const limitsOf = reader(nodePool, ({ limits }) => limits);
export const classNameOf = reader(nodePool, referencedName);

function templatePath({ kind }: DataMap, part: "metadata" | "spec"): Path {
  return kind === provisioner.kind ? ["spec"] : ["spec", "template", part];
}

export function requirementsPath(pool: DataMap): Path {
  return [...templatePath(pool, "spec"), "requirements"];
}

export function limitsPath({ kind }: DataMap): Path {
  return kind === provisioner.kind ? ["spec", "limits", "resources"] : ["spec", "limits"];
}

/** A pool is several times the size of its object. Few clusters have more than this, and those read some pools again. */
const POOLS_KEPT = 1000;

export const poolOf = rememberRecent(readPool, POOLS_KEPT);

function readPool(pool: DataMap): Pool {
  const provider = isAws(pool) ? "aws" : isAutoMode(pool) ? "auto-mode" : "other";
  const [domain, name, className] = [domainOf(provider), textAt(pool.metadata, "name"), classNameOf(pool)];
  const labels = readLabels(labelsOf(pool), domain, [...templatePath(pool, "metadata"), "labels"]);
  const requirements = readExpressions(requirementsOf(pool), domain, requirementsPath(pool));
  const defaults = pool.kind === provisioner.kind && provider === "aws" ? provisionerDefaults(requirements) : [];
  const own = {
    name: name ?? "a NodePool",
    isNamed: name !== undefined,
    provider,
    isProvisioner: pool.kind === provisioner.kind,
    className: typeof className === "string" ? className : undefined,
    isStatic: entryOf(pool.spec, "replicas") !== undefined,
    taints: readTaints(taintsOf(pool)),
    startupTaints: readTaints(startupTaintsOf(pool)),
    limits: readAmounts(limitsOf(pool)),
    isFilledIn: ![taintsOf(pool), limitsOf(pool)].some(holdsUnknown),
  } as const;
  return poolWith(own, [...defaults, ...labels, ...requirements]);
}

/** The node class has the kubelet's settings from v1 on, and the pool before. */
export function kubeletOf(resource: Resource): Term & { readonly maxPods: Numeric } {
  return resource.select(
    "kubelet",
    variant([nodeClassV1], ({ spec }) => spec.kubelet),
    variant([nodePoolV1beta1], ({ spec }) => spec.template.spec.kubelet),
    variant([provisioner], ({ spec }) => spec.kubeletConfiguration),
  );
}

/** For a pool of EC2 instances. Paths start at the pool. */
export function byTable(pool: NodePool, find: (allowed: Pool, object: DataMap) => Detail[]): Condition {
  return native(NEEDS_TABLE, [wholeObject(pool)], ([object], { partial }) =>
    !partial && isMap(object) && poolOf(object).provider !== "other" ? find(poolOf(object), object) : [],
  );
}

/** What a rule can ask of an instance type. */
export interface InstanceTypeFacts {
  readonly name: string;
  readonly cpu: number;
  readonly memoryMiB: number;
  /** The value of a label such as `kubernetes.io/arch` or `karpenter.k8s.aws/instance-gpu-name`. */
  label(key: string): string | undefined;
}

/** Whether the pool's requirements allow a type that passes the test. Only the checker runs it, and names the types. */
export function allowsInstanceType(pool: NodePool, test: (type: InstanceTypeFacts) => boolean): Condition {
  return native(NEEDS_TABLE, [wholeObject(pool)], ([object], { partial }) => {
    if (partial || !isMap(object) || !poolOf(object).isExact || poolOf(object).provider === "other") return undefined;
    const found = poolOf(object).types.filter(({ name, cpu, memoryMiB, labels }) =>
      test({ name, cpu, memoryMiB, label: (key) => labels.get(key) }),
    );
    const reason = `It allows ${listed(found.map(({ name }) => name))}`;
    return found.length > 0 ? [{ reason, path: requirementsPath(object) }] : [];
  });
}
