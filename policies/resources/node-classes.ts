import { kind, model } from "../../codegen/dsl/index.ts";
import { header, kubeletFields } from "./common.ts";

const { string, integer, boolean, intOrString, list, map, object } = model;

const tags = map(string());

const sharedFields = {
  amiFamily: string(),
  blockDeviceMappings: list(
    object({
      deviceName: string(),
      rootVolume: boolean(),
      ebs: object({
        deleteOnTermination: boolean(),
        encrypted: boolean(),
        iops: integer(),
        kmsKeyID: string(),
        snapshotID: string(),
        throughput: integer(),
        volumeSize: intOrString(),
        volumeType: string(),
      }),
    }),
  ),
  instanceProfile: string(),
  metadataOptions: object({
    httpEndpoint: string(),
    httpProtocolIPv6: string(),
    httpPutResponseHopLimit: integer(),
    httpTokens: string(),
  }),
  tags,
  userData: string(),
};

const nodeClassFields = {
  ...sharedFields,
  amiSelectorTerms: list(
    object({ alias: string(), id: string(), name: string(), owner: string(), ssmParameter: string(), tags }),
  ),
  instanceStorePolicy: string(),
  role: string(),
  securityGroupSelectorTerms: list(object({ id: string(), name: string(), tags })),
  subnetSelectorTerms: list(object({ id: string(), tags })),
};

export const nodeClassV1 = kind({
  apiVersion: "karpenter.k8s.aws/v1",
  kind: "EC2NodeClass",
  plural: "ec2nodeclasses",
  namespaced: false,
  model: object({ ...header, spec: object({ ...nodeClassFields, kubelet: object(kubeletFields) }) }),
});

export const nodeClassV1beta1 = kind({
  apiVersion: "karpenter.k8s.aws/v1beta1",
  kind: "EC2NodeClass",
  plural: "ec2nodeclasses",
  namespaced: false,
  model: object({ ...header, spec: object(nodeClassFields) }),
});

export const nodeTemplate = kind({
  apiVersion: "karpenter.k8s.aws/v1alpha1",
  kind: "AWSNodeTemplate",
  plural: "awsnodetemplates",
  namespaced: false,
  model: object({
    ...header,
    spec: object({ ...sharedFields, amiSelector: tags, securityGroupSelector: tags, subnetSelector: tags }),
  }),
});
