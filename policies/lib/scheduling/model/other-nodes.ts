// Reads Nodes, and the node groups and Fargate profiles of eksctl and Terraform.
import { entryOf, isList, isMap, Unknown, type Data, type DataMap } from "../../../../codegen/ir/data.ts";
import { memoized } from "../../../../codegen/ir/traverse.ts";
import { MI, type Amounts } from "../../../../karpenter/scheduling/amounts.ts";
import { table } from "../../../../karpenter/scheduling/instance-types.ts";
import { LABEL_ALIASES, NODE_POOL_LABEL, PROVISIONER_LABEL } from "../../../../karpenter/scheduling/labels.ts";
import { UNREAD_NODES, type FargateSelector, type OtherNodes } from "../../../../karpenter/scheduling/other-nodes.ts";
import type { Taint } from "../../../../karpenter/scheduling/taints.ts";
import { eksctlCluster, terraformBlock } from "../../../resources/index.ts";
import { readAmounts, readTaints } from "../../instance-types/inputs.ts";
import { entriesOf, textAt, valueAt } from "../../objects/reading.ts";
import { REMOVED_AFTER_BOOT } from "../../taints/keys.ts";

export function labelsIn(map: Data | undefined): Map<string, string | undefined> {
  return new Map(entriesOf(map).map(([key, value]) => [key, value instanceof Unknown ? undefined : String(value)]));
}

/** Terraform's modules take a map wherever they take a list. */
function membersOf(collection: Data | undefined): readonly Data[] {
  if (collection instanceof Unknown) return [collection];
  return isList(collection) ? collection : entriesOf(collection).map(([, member = null]) => member);
}

const EFFECTS: Readonly<Record<string, string>> = {
  NO_SCHEDULE: "NoSchedule",
  NO_EXECUTE: "NoExecute",
  PREFER_NO_SCHEDULE: "PreferNoSchedule",
};

function taintsOf(written: Data | undefined): Taint[] {
  // eksctl also takes a map from keys to `value:Effect`.
  const short = entriesOf(written).flatMap(([key, text]) => {
    const [effect = "", value = ""] = typeof text === "string" ? text.split(":").reverse() : [];
    return effect ? { key, value, effect } : [];
  });
  // A node group has no list of its own for startup taints.
  return [...readTaints(membersOf(written)), ...short]
    .filter(({ key }) => !REMOVED_AFTER_BOOT.test(key))
    .map((taint) => ({ ...taint, effect: EFFECTS[taint.effect] ?? taint.effect }));
}

function sizesOf(names: readonly (Data | undefined)[]): Amounts[] {
  const types = names.flatMap((name) => table().types.find((type) => type.name === name) ?? []);
  if (types.length < names.length) return [];
  return types.map(
    ({ cpu, memoryMiB }) =>
      new Map([
        ["cpu", cpu * 1000],
        ["memory", memoryMiB * MI],
      ]),
  );
}

function readGroup(group: Data, defaults?: Data): OtherNodes {
  if (!isMap(group) || defaults instanceof Unknown) return UNREAD_NODES;
  const field = (...names: string[]): Data | undefined =>
    [group, defaults].flatMap((map) => names.map((name) => entryOf(map, name))).find((value) => value !== undefined);
  const [labels, types] = [field("labels"), field("instanceTypes", "instance_types", "instanceType")];
  const most = field("maxSize", "max_size") ?? entryOf([group.scaling_config].flat()[0], "max_size");
  // User data, here or in a launch template, can give the kubelet more.
  const hasOwnBoot = /node-labels|launch_?template"/i.test(JSON.stringify([group, defaults]));
  return {
    labels: labelsIn(labels),
    moreLabels: hasOwnBoot || labels instanceof Unknown ? "any" : "platform",
    taints: taintsOf(field("taints", "taint")),
    sizes: sizesOf(isList(types) ? types : [types]),
    most: typeof most === "number" ? most : undefined,
  };
}

function readProfile(profile: Data): FargateSelector[] {
  const written = isMap(profile) ? (profile.selectors ?? profile.selector) : profile;
  return membersOf(written).map((selector) => ({
    namespace: textAt(selector, "namespace") ?? "*",
    labels: new Map([...labelsIn(entryOf(selector, "labels"))].map(([key, value = "*"]) => [key, value])),
  }));
}

function readNode({ metadata, spec, status }: DataMap): OtherNodes[] {
  const labels = labelsIn(entryOf(metadata, "labels"));
  if (labels.has(NODE_POOL_LABEL) || labels.has(PROVISIONER_LABEL)) return [];
  // A pod's keys are read in their current spelling.
  for (const [alias, key] of Object.entries(LABEL_ALIASES))
    if (labels.has(alias) && !labels.has(key)) labels.set(key, labels.get(alias));
  const room = new Map(
    [...readAmounts(entryOf(status, "allocatable"))].filter(([name]) => name === "cpu" || name === "memory"),
  );
  // Kubernetes' own taints mark a state that passes, such as a cordon.
  const taints = readTaints(entryOf(spec, "taints")).filter(({ key }) => !key.startsWith("node.kubernetes.io/"));
  const moreLabels = valueAt(metadata, "labels") instanceof Unknown ? "any" : status ? "none" : "platform";
  return [{ labels, moreLabels, taints, sizes: room.size > 0 ? [room] : [] }];
}

interface Others {
  readonly nodes: readonly OtherNodes[];
  readonly fargate: readonly FargateSelector[];
}

function readTerraform({ spec }: DataMap): Others {
  const [type, body = null] = [textAt(spec, "type") ?? "", entryOf(spec, "body")];
  const is = (pattern: RegExp): boolean => pattern.test(type === "module" ? (textAt(body, "source") ?? "") : type);
  const defaults = entryOf(body, "eks_managed_node_group_defaults");
  const groups = [
    ...(is(/^aws_eks_node_group$|eks-managed-node-group/) ? [readGroup(body)] : []),
    ...membersOf(entryOf(body, "eks_managed_node_groups")).map((group) => readGroup(group, defaults)),
  ];
  return {
    nodes: [
      ...groups.map((group) => (entryOf(spec, "mayRepeat") ? { ...group, most: undefined } : group)),
      // These get their labels and taints through user data.
      ...(is(/self-managed-node-group/) || membersOf(entryOf(body, "self_managed_node_groups")).length > 0
        ? [UNREAD_NODES]
        : []),
    ],
    fargate: [...(is(/fargate.profile/) ? [body] : []), ...membersOf(entryOf(body, "fargate_profiles"))].flatMap(
      readProfile,
    ),
  };
}

function readOne(object: Data): Others {
  if (!isMap(object)) return { nodes: [UNREAD_NODES], fargate: [] };
  if (object.kind === terraformBlock.kind) return readTerraform(object);
  if (object.kind !== eksctlCluster.kind) return { nodes: readNode(object), fargate: [] };
  return {
    nodes: [object.nodeGroups, object.managedNodeGroups].flatMap(membersOf).map((group) => readGroup(group)),
    fargate: membersOf(object.fargateProfiles).flatMap(readProfile),
  };
}

/** An object that may be in another cluster may be any nodes. */
export const othersIn = memoized((objects: readonly Data[]): Others => {
  const all = objects.map(readOne);
  return { nodes: all.flatMap(({ nodes }) => nodes), fargate: all.flatMap(({ fargate }) => fargate) };
});
