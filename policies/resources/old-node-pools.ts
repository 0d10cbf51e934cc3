// NodePool v1beta1 and Provisioner. A field that means what it does in v1 takes its description from there.
import { all, any, kind, model, not, refuse } from "../../codegen/dsl/index.ts";
import { AWS_LABEL_DOMAIN, awsLabelsOf } from "../../karpenter/scheduling/labels.ts";
import { API_RANGES, has, releasesWith, releasesWithout } from "../../karpenter/releases/versions.ts";
import { header, since, status } from "./common.ts";
import { LOOSE_DURATION_OR_NEVER } from "./formats.ts";
import { kubeletAlpha, kubeletBeta } from "./kubelet.ts";
import { poolSpecV1 as v1 } from "./node-pool-v1.ts";
import { BETA_AWS_LABELS, labelConstraints } from "./pool-labels.ts";
import * as parts from "./pool-parts.ts";

const { string, integer, boolean, list, map, object } = model;

const v1Node = v1.fields.template.fields.spec;

const reference = object(
  {
    apiVersion: string({ description: "The API group and version of the object that is meant." }),
    kind: string({ description: "The kind of the object that is meant." }),
    name: string({ description: "The `metadata.name` of the object that is meant." }),
  },
  { description: v1Node.fields.nodeClassRef.description, required: ["name"] },
);

const nodeSpec = object(
  {
    nodeClassRef: reference,
    requirements: list(parts.betaRequirement, {
      description: parts.requirements.description,
      maxSize: 100,
      // The patches that brought the conversion of v1 also raised this limit.
      varies: (cluster) => cluster.runs("karpenter", API_RANGES.v1.unborn) && { maxSize: 30 },
    }),
    taints: parts.taints,
    startupTaints: parts.startupTaints,
    kubelet: kubeletBeta,
    resources: object(
      { requests: map(parts.limits.values, { description: "Karpenter works these out for each node." }) },
      {
        description: "Karpenter fills this in on a NodeClaim. In a pool it must stay empty.",
        constraints: ({ requests }, cluster) => [
          refuse(
            all(has(cluster, "poolRequestsRefused"), requests.isPresent()),
            "A pool cannot request resources. To cap it, use spec.limits.",
          ),
        ],
      },
    ),
  },
  { description: v1Node.description, required: ["nodeClassRef", "requirements"] },
);

const template = object(
  { metadata: parts.templateMetadata, spec: nodeSpec },
  {
    description: v1.fields.template.description,
    required: ["spec"],
    constraints: ({ metadata, spec: { requirements, nodeClassRef } }, cluster) =>
      labelConstraints({
        labels: metadata.labels,
        requirements,
        isAws: all(
          any(nodeClassRef.apiVersion.isAbsent(), nodeClassRef.apiVersion.startsWith(AWS_LABEL_DOMAIN)),
          any(nodeClassRef.kind.isAbsent(), nodeClassRef.kind.equals("EC2NodeClass")),
        ),
        awsLabels: awsLabelsOf(cluster).filter((key) => BETA_AWS_LABELS.includes(key)),
        restrictsKubernetesDomains: true,
      }),
  },
);

const disruption = object(
  {
    consolidationPolicy: string({
      description: "Which nodes may be removed to save money: only empty ones, or any whose pods fit elsewhere.",
      default: "WhenUnderutilized",
      enum: ["WhenEmpty", "WhenUnderutilized"],
      advice: { WhenEmptyOrUnderutilized: "In v1beta1 that policy is called WhenUnderutilized." },
    }),
    consolidateAfter: string({
      description: "With `WhenEmpty`, how long a node must be empty. With either policy, `Never` turns it off.",
      format: LOOSE_DURATION_OR_NEVER,
    }),
    expireAfter: string({
      description: "How long a node lives before it is replaced. `Never` turns expiry off. There is no unit for days.",
      default: "720h",
      format: LOOSE_DURATION_OR_NEVER,
    }),
    budgets: list(parts.betaBudget, {
      description: "How fast Karpenter may disrupt nodes. Of the budgets in force, the strictest wins.",
      since: since("budgets"),
      default: parts.budgets.default,
      maxSize: 50,
    }),
  },
  {
    description: v1.fields.disruption.description,
    serverDefault: { consolidationPolicy: "WhenUnderutilized", expireAfter: "720h" },
    constraints: ({ consolidationPolicy: policy, consolidateAfter: after }) => [
      refuse(
        all(policy.equals("WhenUnderutilized"), after.isPresent(), not(after.equals("Never"))).at(after),
        "In v1beta1, a consolidateAfter other than Never needs consolidationPolicy: WhenEmpty.",
      ),
      refuse(all(policy.equals("WhenEmpty"), after.isAbsent()).at(policy), "WhenEmpty needs consolidateAfter."),
    ],
  },
);

export const nodePoolV1beta1 = kind({
  served: releasesWith("betaApi", "v1Api"),
  apiVersion: "karpenter.sh/v1beta1",
  kind: "NodePool",
  plural: "nodepools",
  namespaced: false,
  typed: true,
  model: object(
    {
      ...header,
      spec: object(
        { template, disruption, limits: parts.limits, weight: parts.weight },
        { description: v1.description, required: ["template"] },
      ),
      status,
    },
    { required: ["metadata", "spec"] },
  ),
});

const provisionerSpec = object(
  {
    providerRef: { ...reference, description: "The AWSNodeTemplate of the nodes." } as typeof reference,
    provider: object(
      {},
      { description: "An AWSNodeTemplate's settings inline, instead of `providerRef`.", open: true },
    ),
    labels: map(string(), { description: parts.nodeLabels.description }),
    annotations: parts.nodeAnnotations,
    requirements: list(parts.alphaRequirement, { description: parts.requirements.description }),
    taints: list(parts.alphaTaint, { description: parts.taints.description }),
    startupTaints: list(parts.alphaTaint, { description: parts.startupTaints.description }),
    kubeletConfiguration: kubeletAlpha,
    consolidation: object(
      { enabled: boolean({ description: "Whether to consolidate. It excludes `ttlSecondsAfterEmpty`." }) },
      { description: "Removes or replaces nodes whose pods fit more cheaply elsewhere." },
    ),
    ttlSecondsAfterEmpty: integer({
      description: "The seconds after which an empty node is removed. With neither this nor consolidation, it stays.",
    }),
    ttlSecondsUntilExpired: integer({ description: "The seconds that a node lives. Left out, nodes never expire." }),
    limits: object({ resources: parts.limits }, { description: "Caps the total size of the Provisioner's nodes." }),
    weight: parts.weight,
  },
  { description: v1.description },
);

export const provisioner = kind({
  served: releasesWithout("alphaApiRemoved"),
  apiVersion: "karpenter.sh/v1alpha5",
  kind: "Provisioner",
  plural: "provisioners",
  namespaced: false,
  typed: true,
  model: object({ ...header, spec: provisionerSpec, status }, { required: ["metadata"] }),
});
