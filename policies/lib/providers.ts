// Which provider's controller runs a pool. Label names and value shapes differ between them.
import { all, any, not, type Condition } from "../../codegen/dsl/index.ts";
import { nodePoolV1, nodePoolV1beta1, provisioner, type NodePool } from "../resources/index.ts";
import { AWS_LABEL_DOMAIN } from "./well-known-labels.ts";

export const AUTO_MODE_GROUP = "eks.amazonaws.com";

/** The AWS provider that users install. Before v1 a reference may be a bare name, and the requirements must tell. */
export function isAwsPool({ resource, requirements }: NodePool): Condition {
  const usesAzureNames = requirements.some(({ key, values }) =>
    any(
      key.startsWith("karpenter.azure.com/"),
      values.some((value) => value.startsWith("Standard_")),
    ),
  );
  const v1 = resource.as(nodePoolV1).spec.template.spec.nodeClassRef;
  const old = [
    [nodePoolV1beta1, resource.as(nodePoolV1beta1).spec.template.spec.nodeClassRef, "EC2NodeClass"],
    [provisioner, resource.as(provisioner).spec.providerRef, "AWSNodeTemplate"],
  ] as const;
  return any(
    all(resource.is(nodePoolV1), v1.group.equals(AWS_LABEL_DOMAIN)),
    ...old.map(([type, { apiVersion, kind }, classKind]) =>
      all(
        resource.is(type),
        apiVersion.orElse(AWS_LABEL_DOMAIN).startsWith(AWS_LABEL_DOMAIN),
        any(kind.equals(classKind), all(kind.isAbsent(), not(usesAzureNames))),
      ),
    ),
  ).named("is_aws_pool");
}

export function isAutoModePool({ resource }: NodePool): Condition {
  const { group } = resource.as(nodePoolV1).spec.template.spec.nodeClassRef;
  return all(resource.is(nodePoolV1), group.equals(AUTO_MODE_GROUP)).named("is_auto_mode_pool");
}

/** Either of the two that launch EC2 instances. */
export function isEc2Pool(pool: NodePool): Condition {
  return any(isAwsPool(pool), isAutoModePool(pool));
}

export function isOtherProviderPool(pool: NodePool): Condition {
  return not(isEc2Pool(pool));
}
