// Requirement keys that look as if they chose instances, but that the AWS provider takes for labels of the user's own.
import {
  all,
  any,
  deferred,
  either,
  not,
  seq,
  type Cluster,
  type Condition,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { lacks } from "../../../karpenter/releases/versions.ts";
import {
  AWS_LABEL_DOMAIN,
  CAPACITY_TYPE_LABEL,
  INSTANCE_TYPE_KEYS,
  label,
  ZONE_KEYS,
} from "../../../karpenter/scheduling/labels.ts";
import { provisioner, type NodePool } from "../../resources/index.ts";
import { isReservedByKubernetes, isUnder } from "../../resources/pool-labels.ts";

/** No domain, or one of Kubernetes, Karpenter or AWS. Under a company's own domain, the key is its own business. */
const BORROWED_DOMAIN =
  /^(?:(?:[a-z0-9.-]*\.)?(?:kubernetes\.io|k8s\.io|aws|amazonaws\.com)\/|karpenter[a-z0-9.-]*\/)?/;

const INSTANCE_TRAITS = ["family", "category", "generation", "size", "cpu", "memory"];

const IMITATED: readonly (readonly [name: RegExp, realKeys: readonly string[]])[] = [
  [/capacity[-_]?type$/i, [CAPACITY_TYPE_LABEL]],
  [/instance[-_]?types?$/i, INSTANCE_TYPE_KEYS],
  [/zone$/, ZONE_KEYS],
  ...INSTANCE_TRAITS.map((name) => [new RegExp(`instance-${name}$`), [label(name)]] as const),
];

export function constrains({ requirements, nodeLabels }: NodePool, keys: readonly string[]): Condition {
  return any(
    requirements.some(({ key }) => key.isOneOf(keys)),
    nodeLabels.some((key) => key.isOneOf(keys)),
  );
}

export function hasLookAlikeKey(pool: NodePool, cluster: Cluster): Condition {
  const { requirements, resource } = pool;
  const isRefusedByCrd = (key: Text): Condition =>
    any(
      isUnder(key, "karpenter.sh"),
      isUnder(key, AWS_LABEL_DOMAIN),
      all(lacks(cluster, "kubernetesDomainsOpen"), not(resource.is(provisioner)), isReservedByKubernetes(key)),
    );
  const imitations = IMITATED.map(([name, realKeys]) =>
    all(
      requirements.some(({ key }) =>
        all(
          key.matches(seq(BORROWED_DOMAIN, name)),
          deferred(() => not(isRefusedByCrd(key))),
        ).at(key),
      ),
      not(constrains(pool, realKeys)),
    ),
  );
  const ofOtherProvider = requirements.some(({ key }) =>
    all(
      key.matches(/^(?:karpenter\.azure\.com\/|eks\.amazonaws\.com\/instance-)/),
      not(key.matches(either(...IMITATED.map(([name]) => seq("/", name))))),
    ).at(key),
  );
  return any(...imitations, ofOtherProvider);
}
