// Where the controller's own pods can run.
import type { Detail } from "../../../codegen/dsl/index.ts";
import { isList, isMap, type Data } from "../../../codegen/ir/data.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { HOSTNAME } from "../../../karpenter/scheduling/labels.ts";
import { goesToFargate, mayTake, UNREAD_NODES, type OtherNodes } from "../../../karpenter/scheduling/other-nodes.ts";
import type { Pod } from "../../../karpenter/scheduling/pod.ts";
import { clashingKey, requirementsOf } from "../../../karpenter/scheduling/requirements.ts";
import { numberAt, textAt, valueAt } from "../objects/reading.ts";
import { labelsIn, othersIn } from "../scheduling/model/other-nodes.ts";
import { podLabelsOf, podOf } from "../scheduling/model/pod.ts";
import { isOfChart } from "./questions.ts";
import type { Installation } from "./deployment.ts";

const podIn = ({ deployment, controller }: Installation): Pod => podOf(deployment, () => undefined, controller.release);

export function contradictsItself(installation: Installation): Detail[] {
  const { selector, terms } = podIn(installation);
  const keys = terms.map((term) => clashingKey(requirementsOf(selector), requirementsOf(term)));
  const [key] = keys;
  if (key === undefined || keys.includes(undefined)) return [];
  const whose = isOfChart(installation) ? "The chart's node affinity" : "The node affinity";
  return [
    {
      path: [...installation.podPath, "nodeSelector", key],
      message: `${whose} rules out every node that this selector on ${key} asks for. The controller stays Pending, and no nodes are launched.`,
    },
  ];
}

export function needsOwnNode(installation: Installation): Detail[] {
  const pod = podIn(installation);
  const field = mayTake(UNREAD_NODES, { ...pod, terms: [[]] }) ? "affinity" : "nodeSelector";
  return mayTake(UNREAD_NODES, pod) ? [] : [{ path: [...installation.podPath, field] }];
}

interface Hosts {
  /** All that the input shows. */
  readonly groups: readonly OtherNodes[];
  readonly taking: readonly OtherNodes[];
  readonly isOnFargate: boolean;
  readonly isDnsOnFargate: boolean;
}

const CORE_DNS_LABELS = new Map([
  ["k8s-app", "kube-dns"],
  ["eks.amazonaws.com/component", "coredns"],
]);

/** Nothing if the input shows no nodes beside Karpenter's, or if more values may move the pods. */
function hostsOf(installation: Installation, others: Data | undefined): Hosts | undefined {
  const { nodes: groups, fargate } = othersIn(isList(others) ? others : []);
  if (installation.isOpen || groups.length + fargate.length === 0) return undefined;
  const [pod, labels] = [podIn(installation), podLabelsOf(installation.deployment)];
  const namespace = textAt(installation.deployment.metadata, "namespace");
  return {
    groups,
    taking: groups.filter((group) => mayTake(group, pod)),
    isOnFargate: fargate.some((each) => goesToFargate(each, namespace, isMap(labels) ? labelsIn(labels) : undefined)),
    isDnsOnFargate: fargate.some((each) => goesToFargate(each, "kube-system", CORE_DNS_LABELS)),
  };
}

export function fitsNoNodeGroup(installation: Installation, others: Data | undefined): Detail[] {
  const hosts = hostsOf(installation, others);
  if (!hosts || hosts.isOnFargate || hosts.taking.length > 0 || hosts.groups.length === 0) return [];
  const isTainted = hosts.groups.some((group) => mayTake({ ...group, taints: [] }, podIn(installation)));
  return [{ path: [...installation.podPath, isTainted ? "tolerations" : "nodeSelector"] }];
}

export function hasTooFewNodes(installation: Installation, others: Data | undefined): Detail[] {
  const { deployment, replicasPath } = installation;
  const hosts = hostsOf(installation, others);
  // The chart gives a term without a selector that of its own pods.
  const keepsApart = podIn(installation).topology.some(
    ({ kind, key, selectsItself, path }) =>
      kind === "anti-affinity" &&
      key === HOSTNAME &&
      (selectsItself ||
        (isOfChart(installation) &&
          !dataAt(deployment.spec, ["template", "spec", ...path.slice(0, -1), "labelSelector"]))),
  );
  const nodes = hosts?.taking.reduce((sum, { most = Infinity }) => sum + most, 0) ?? Infinity;
  const replicas = numberAt(deployment.spec, "replicas") ?? 1;
  if (hosts?.isOnFargate || !keepsApart || nodes === 0 || replicas <= nodes) return [];
  return [
    {
      path: replicasPath,
      reason: `It has ${replicas} replicas, and those node groups at most ${nodes} ${nodes === 1 ? "node" : "nodes"}`,
    },
  ];
}

export function waitsForCoreDns(installation: Installation, others: Data | undefined): Detail[] {
  const hosts = hostsOf(installation, others);
  const spec = valueAt(installation.deployment.spec, "template", "spec");
  const policy = valueAt(spec, "dnsPolicy") ?? "ClusterFirst";
  // On the host's network, ClusterFirst means the node's own resolver.
  const usesCoreDns =
    policy === "ClusterFirstWithHostNet" || (policy === "ClusterFirst" && !valueAt(spec, "hostNetwork"));
  const isStuck = usesCoreDns && hosts?.isOnFargate && !hosts.isDnsOnFargate && hosts.groups.length === 0;
  return isStuck ? [{ path: [...installation.podPath, "dnsPolicy"] }] : [];
}
