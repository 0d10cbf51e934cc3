// Requests that a cluster must let through while it enforces, and those that it must still refuse.
import type { KubeObject } from "../../cli/engines/engine.ts";
import * as sample from "./objects.ts";
import { badDeployment, badJob, badNodeClass, badNodePool, badPod, badReplicaSet, ownedBy } from "./objects.ts";

export interface Request {
  readonly title: string;
  /** For any action but `create`, it was there before the policies. */
  readonly object: KubeObject;
  readonly action: "create" | "update" | "update status" | "update while deleting" | "delete";
  readonly patch?: object;
  readonly refusedBy?: string;
}

/** The id of a rule that the test adds: it reads annotations, which controllers also write. */
export const FORBIDDEN_ANNOTATION = "forbidden-annotation";

const create = (title: string, object: KubeObject, refusedBy?: string): Request => ({
  title,
  object,
  action: "create",
  refusedBy,
});
const update = (title: string, object: KubeObject, patch: object, refusedBy?: string): Request => ({
  title,
  object,
  action: "update",
  patch,
  refusedBy,
});

const finalizers = ["karpenter.sh/termination"];
const finalized = (object: KubeObject) => sample.withMetadata(object, { finalizers });
const annotate = (key: string) => ({ metadata: { annotations: { [key]: "1" } } });
const podChange = (spec: object) => ({ spec: { template: { spec } } });
const newImage = { containers: sample.containers("2") };

const faults: Request[] = [
  create("a new node class with a fault", badNodeClass, sample.NO_USER_DATA),
  create("a new Deployment with a fault", badDeployment, sample.REMOVED_LABEL),
  create("a bare Pod with a fault", badPod, sample.REMOVED_LABEL),
  create("a Pod whose owner is no controller", ownedBy(badPod, "v1", "ConfigMap", false), sample.REMOVED_LABEL),
  create("an operator's Deployment", ownedBy(badDeployment, "example.com/v1", "App"), sample.REMOVED_LABEL),
  create("an object that ignores another rule", sample.ignoring(badNodeClass, "custom-family"), sample.NO_USER_DATA),
  update("a changed field that brings a fault", sample.nodeClass, sample.toCustomFamily, sample.NO_USER_DATA),
  update("an added field that brings a fault", sample.nodePool, sample.toReservedTaint, sample.RESERVED_TAINT),
  update(
    "a removed field that brings a fault",
    sample.merged(badNodeClass, { spec: { userData: "#!/bin/bash\n/etc/eks/bootstrap.sh main\n" } }),
    { spec: { userData: null } },
    sample.NO_USER_DATA,
  ),
  update(
    "an edit of the faulty field that leaves the fault",
    badNodeClass,
    { spec: { userData: " " } },
    sample.NO_USER_DATA,
  ),
  update("a rollout that brings a fault", sample.deployment, podChange(sample.removedSelector), sample.REMOVED_LABEL),
  update("an annotation that is a fault", sample.nodePool, annotate("forbidden"), FORBIDDEN_ANNOTATION),
];

const lifecycle: Request[] = [badNodeClass, badNodePool, badDeployment].flatMap((object): Request[] => [
  { title: `deleting a faulty ${object.kind}`, object, action: "delete" },
  {
    title: `removing the finalizer of a faulty ${object.kind}`,
    object: finalized(object),
    action: "update while deleting",
    patch: { metadata: { finalizers: null } },
  },
  {
    title: `the status of a faulty ${object.kind}`,
    object,
    action: "update status",
    patch: { status: { conditions: [] } },
  },
  update(`adding a finalizer to a faulty ${object.kind}`, object, { metadata: { finalizers } }),
  update(`annotating a faulty ${object.kind}`, object, annotate("karpenter.sh/nodepool-hash")),
]);

const harmless: Request[] = [
  {
    title: "any edit of an object that is being deleted",
    object: finalized(sample.nodePool),
    action: "update while deleting",
    patch: sample.toReservedTaint,
  },
  create("a sound node class", sample.nodeClass),
  create("an object that only draws a warning", sample.latestNodeClass),
  create("an object that ignores the rule", sample.ignoring(badNodeClass, `other, ${sample.NO_USER_DATA}`)),
  update("mending a fault", badNodeClass, { spec: { amiFamily: "AL2023" } }),
  update("raising the limits of a faulty pool", badNodePool, { spec: { limits: { cpu: "100" } } }),
  update(
    "annotating a pool whose annotations hold a fault",
    sample.merged(sample.nodePool, annotate("forbidden")),
    annotate("karpenter.sh/nodepool-hash"),
  ),
  update("scaling a faulty Deployment", badDeployment, { spec: { replicas: 5 } }),
  update("rolling a faulty Deployment", badDeployment, podChange(newImage)),
  update("changing the image of a faulty bare Pod", badPod, { spec: newImage }),
  create("a Deployment's ReplicaSet", ownedBy(badReplicaSet, "apps/v1", "Deployment")),
  create("a custom controller's ReplicaSet", ownedBy(badReplicaSet, "argoproj.io/v1alpha1", "Rollout")),
  create("a ReplicaSet's Pod", ownedBy(badPod, "apps/v1", "ReplicaSet")),
  create("a CronJob's Job", ownedBy(badJob, "batch/v1", "CronJob")),
  create(
    "the mirror of a static Pod",
    sample.merged(badPod, { ...annotate("kubernetes.io/config.mirror"), spec: { nodeName: "node" } }),
  ),
];

function named(request: Request, index: number): Request {
  return { ...request, object: sample.withMetadata(request.object, { name: `request${index}` }) };
}

export const SAMPLE_RULES = [sample.REMOVED_LABEL, sample.NO_USER_DATA, sample.RESERVED_TAINT, sample.LATEST_IMAGE];

export const requests: readonly Request[] = [...faults, ...lifecycle, ...harmless].map(named);

/** For the options that the overlays in examples/ set. */
export const exampleRequests: readonly Request[] = [
  create("an error", badDeployment, sample.REMOVED_LABEL),
  create("an excluded namespace", sample.withMetadata(badDeployment, { namespace: "sandbox" })),
  create("an annotation that is disregarded", sample.ignoring(badNodeClass, sample.NO_USER_DATA), sample.NO_USER_DATA),
  create("a rule that is off", badNodePool),
  create("a warning that is set to deny", sample.latestNodeClass, sample.LATEST_IMAGE),
].map(named);

export const expectedRefusals = (some: readonly Request[]) =>
  some.map(({ refusedBy }) => (refusedBy ? [refusedBy] : []));
