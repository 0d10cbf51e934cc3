import {
  all,
  any,
  model,
  not,
  refuse,
  type Cluster,
  type Dictionary,
  type Struct,
  type Text,
} from "../../codegen/dsl/index.ts";
import type { Constraint, IntOrStringModel, Keywords, MapModel, Model, StringModel } from "../../codegen/ir/model.ts";
import { lacks } from "../../karpenter/releases/versions.ts";
import {
  NOT_NEGATIVE,
  PARSED_THRESHOLD,
  QUANTITY,
  RESERVATION,
  RESERVATION_OR_EXPRESSION,
  THRESHOLD,
} from "./formats.ts";
import { furtherSettings } from "./kubelet-settings.ts";

const { string, integer, boolean, intOrString, list, map, object } = model;

const SIGNALS = [
  "memory.available",
  "nodefs.available",
  "nodefs.inodesFree",
  "imagefs.available",
  "imagefs.inodesFree",
  "pid.available",
];
const RESERVABLE = ["cpu", "memory", "ephemeral-storage", "pid"];

const percent = { minimum: 0, maximum: 100 };

const plainFields = {
  clusterDNS: list(string(), {
    description: "The DNS server addresses that pods get. Some AMI families use only the first.",
  }),
  cpuCFSQuota: boolean({ description: "Whether containers are throttled at their CPU limits." }),
  evictionMaxPodGracePeriod: integer({
    description: "The most seconds that a pod gets to stop in a soft eviction.",
  }),
  imageGCHighThresholdPercent: integer({
    description: "The percentage of the disk in use at which unused images are deleted. Keep it above the low one.",
    ...percent,
  }),
  imageGCLowThresholdPercent: integer({
    description: "The percentage of the disk in use at which the deletion of unused images stops.",
    ...percent,
  }),
  maxPods: integer({
    description:
      "The most pods on a node, whatever its size. Without it, the instance type's network interfaces set the limit. With the VPC CNI, pods above that limit get no address unless prefix delegation is on.",
    minimum: 0,
  }),
  podsPerCore: integer({
    description: "The most pods for each vCPU. The lower of this and `maxPods` applies; 0 turns it off.",
    minimum: 0,
  }),
};

type KubeletFields = typeof plainFields &
  Record<"evictionHard" | "evictionSoft" | "evictionSoftGracePeriod", MapModel<StringModel>> &
  Record<"kubeReserved" | "systemReserved", MapModel<IntOrStringModel>>;

interface Values {
  readonly reserved: IntOrStringModel;
  readonly threshold?: StringModel;
  readonly gracePeriod?: StringModel;
}

/** The alpha CRD leaves keys and thresholds to a webhook, so there the known keys are only suggestions. */
function kubeletFields(known: "enum" | "suggestions", { reserved, threshold, gracePeriod }: Values): KubeletFields {
  const bySignal = (description: string, values: StringModel = string()): MapModel<StringModel> =>
    map(values, { description, keys: { [known]: SIGNALS } });
  const byResource = (description: string): MapModel<IntOrStringModel> =>
    map(reserved, { description, keys: { [known]: RESERVABLE } });
  return {
    ...plainFields,
    evictionHard: bySignal(
      "For each signal, the amount or percentage left at which pods are killed at once. Memory and disk held back here are not allocatable.",
      threshold,
    ),
    evictionSoft: bySignal(
      "For each signal, the amount or percentage left at which pods are evicted after a wait. Each needs an entry in `evictionSoftGracePeriod`.",
      threshold,
    ),
    evictionSoftGracePeriod: bySignal(
      "For each signal of `evictionSoft`, how long it must last before pods are evicted, such as `1m30s`.",
      gracePeriod,
    ),
    kubeReserved: byResource(
      "What is held back from pods for the kubelet and the container runtime. A bare number is cores or bytes.",
    ),
    systemReserved: byResource(
      "What is held back from pods for the operating system's daemons. A bare number is cores or bytes.",
    ),
  };
}

function unpaired(written: Dictionary<Text>, other: Dictionary<Text>, message: string): Constraint {
  const lacks = SIGNALS.map((signal) => all(written.has(signal), not(other.has(signal))).at(written.get(signal)));
  return refuse(any(...lacks), message);
}

function constraints(settings: Struct<KubeletFields>): Constraint[] {
  const { evictionSoft, evictionSoftGracePeriod, imageGCHighThresholdPercent: high } = settings;
  return [
    refuse(
      high.atMost(settings.imageGCLowThresholdPercent).at(high),
      "imageGCHighThresholdPercent must be above imageGCLowThresholdPercent.",
    ),
    unpaired(evictionSoft, evictionSoftGracePeriod, "This signal needs an entry in evictionSoftGracePeriod too."),
    unpaired(evictionSoftGracePeriod, evictionSoft, "This signal needs a threshold in evictionSoft too."),
  ];
}

const description =
  "The kubelet settings that Karpenter knows. It works out what fits on a node from them, and writes them into the user data of every AMI family but Custom. Any other setting goes in `userData`.";

const reserved = intOrString({ format: RESERVATION, textOnly: true });

/** A NodePool has it. */
export const kubeletBeta = object(kubeletFields("enum", { reserved, threshold: string({ format: THRESHOLD }) }), {
  description,
  constraints,
});

/** With the keywords that it had while the CRD checked it. */
function formerly<Described extends Model>(newest: Described, keywords: Keywords): Described {
  return { ...newest, varies: (cluster: Cluster) => lacks(cluster, "openKubelet") && keywords };
}

const threshold = formerly(string({ format: PARSED_THRESHOLD }), { format: THRESHOLD });

const v1Fields: KubeletFields = {
  ...kubeletFields("enum", {
    reserved: formerly({ ...reserved, format: RESERVATION_OR_EXPRESSION }, { format: RESERVATION }),
    threshold,
    gracePeriod: formerly(string({ format: NOT_NEGATIVE }), { format: undefined }),
  }),
  evictionMaxPodGracePeriod: formerly({ ...plainFields.evictionMaxPodGracePeriod, minimum: 0 }, { minimum: undefined }),
  maxPods: formerly({ ...plainFields.maxPods, orText: true }, { orText: false }),
};

/** An EC2NodeClass has it. */
export const kubelet = formerly(
  object(v1Fields, {
    description:
      "The kubelet's settings. Karpenter works out what fits on a node from them, and writes them into the user data of every AMI family but Custom. From 1.15, AL2023 takes nearly all of KubeletConfiguration here, and with the NodeClassCEL feature gate `maxPods` and the reservations may be expressions.",
    further: furtherSettings({ evictionMinimumReclaim: map(threshold, { keys: { enum: SIGNALS } }) }),
    storedUnchecked: true,
    constraints,
  }),
  { storedUnchecked: false },
);

export const kubeletAlpha = object(
  {
    ...kubeletFields("suggestions", { reserved: intOrString({ format: QUANTITY }) }),
    containerRuntime: string({ description: "The node's container runtime.", suggestions: ["containerd", "dockerd"] }),
  },
  { description },
);
