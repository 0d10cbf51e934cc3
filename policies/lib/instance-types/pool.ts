// The instance types that a pool's own requirements and labels allow.
import { native, type Condition, type Detail, type Term } from "../../../codegen/dsl/index.ts";
import { isMap, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { nodePool, nodePoolV1, provisioner, type NodePool } from "../../resources/index.ts";
import { AUTO_MODE_GROUP, isAutoModePool, isAwsPool } from "../requirements/providers.ts";
import { AWS_LABEL_DOMAIN, CAPACITY_TYPE_LABEL } from "../labels/well-known.ts";
import { constraint, readExpressions, readLabels, typesAllowedBy, type Constraint } from "./constraints.ts";
import { reader, tester } from "./reading.ts";
import { ARCH, FAMILY, label, OS, TYPE, type InstanceType } from "./table.ts";

export const NEEDS_TABLE = "the table of instance types";

export interface PoolTypes {
  readonly provider: "aws" | "auto-mode" | "other";
  /** That of its instance labels. */
  readonly domain: string;
  readonly constraints: readonly Constraint[];
  /** Every constraint could be read. Otherwise the pool may allow fewer types. */
  readonly isExact: boolean;
  readonly types: readonly InstanceType[];
}

const isAws = tester(nodePool, isAwsPool);
const isAutoMode = tester(nodePool, isAutoModePool);
const requirementsOf = reader(nodePool, ({ requirements }) => requirements);
const labelsOf = reader(nodePool, ({ nodeLabels }) => nodeLabels);

/** The AWS provider's webhook adds each of these to a Provisioner that requires none of the keys. */
function provisionerDefaults(requirements: readonly Constraint[]): Constraint[] {
  const naming = [TYPE, FAMILY, label("category"), label("generation")];
  const defaults: [string[], Constraint][] = [
    [[OS], constraint(OS, "In", ["linux"])],
    [[ARCH], constraint(ARCH, "In", ["amd64"])],
    [[CAPACITY_TYPE_LABEL], constraint(CAPACITY_TYPE_LABEL, "In", ["on-demand"])],
    [naming, constraint(label("category"), "In", ["c", "m", "r"])],
    [naming, constraint(label("generation"), "Gt", ["2"])],
  ];
  return defaults
    .filter(([keys]) => !requirements.some(({ key }) => keys.includes(key)))
    .map(([, added]) => ({ ...added, text: `the default ${added.text}` }));
}

function templatePath({ kind }: DataMap, part: "metadata" | "spec"): Path {
  return kind === provisioner.kind ? ["spec"] : ["spec", "template", part];
}

export function requirementsPath(pool: DataMap): Path {
  return [...templatePath(pool, "spec"), "requirements"];
}

export const typesOf = memoized((pool: DataMap): PoolTypes => {
  const provider = isAws(pool) ? "aws" : isAutoMode(pool) ? "auto-mode" : "other";
  const domain = provider === "auto-mode" ? AUTO_MODE_GROUP : AWS_LABEL_DOMAIN;
  const isProvisioner = pool.kind === provisioner.kind;
  const requirements = readExpressions(requirementsOf(pool), domain, requirementsPath(pool));
  const written = [
    ...readLabels(labelsOf(pool), domain, [...templatePath(pool, "metadata"), "labels"]),
    ...requirements,
  ];
  const hasDefaults = isProvisioner && provider === "aws" && requirements.every((each) => each !== undefined);
  const constraints = [
    ...(hasDefaults ? provisionerDefaults(requirements) : []),
    ...written.filter((each) => each !== undefined),
  ];
  const types = provider === "other" ? [] : typesAllowedBy(constraints);
  return { provider, domain, constraints, isExact: !written.includes(undefined), types };
});

/** The whole object, as an argument of a native function. */
export function wholeObject({ resource }: Pick<NodePool, "resource">): Term {
  return resource.as(nodePoolV1);
}

/** For a pool of EC2 instances. Paths start at the pool. */
export function byTable(pool: NodePool, find: (allowed: PoolTypes, object: DataMap) => Detail[]): Condition {
  return native(NEEDS_TABLE, [wholeObject(pool)], ([object], { partial }) =>
    !partial && isMap(object) && typesOf(object).provider !== "other" ? find(typesOf(object), object) : [],
  );
}
