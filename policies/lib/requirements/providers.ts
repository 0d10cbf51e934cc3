// Which provider's controller runs a pool. Label names and value shapes differ between them.
import { all, any, not, variant, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { AUTO_MODE_GROUP, AWS_LABEL_DOMAIN } from "../../../karpenter/scheduling/labels.ts";
import { nodePoolV1, nodePoolV1beta1, provisioner, type NodePool } from "../../resources/index.ts";

function referencedGroup({ resource }: NodePool): Text {
  return resource.as(nodePoolV1).spec.template.spec.nodeClassRef.group.onlyIf(resource.is(nodePoolV1));
}

/** The AWS provider that users install. Before v1 a reference may be a bare name, and the requirements must tell. */
export function isAwsPool(pool: NodePool): Condition {
  const { resource, requirements } = pool;
  const usesAzureNames = requirements.some(({ key, values }) =>
    any(
      key.startsWith("karpenter.azure.com/"),
      values.some((value) => value.startsWith("Standard_")),
    ),
  );
  const { apiVersion, kind } = resource.select(
    "old_class_reference",
    variant([nodePoolV1beta1], ({ spec }) => spec.template.spec.nodeClassRef),
    variant([provisioner], ({ spec }) => spec.providerRef),
  );
  return any(
    referencedGroup(pool).equals(AWS_LABEL_DOMAIN),
    all(
      resource.is(nodePoolV1beta1, provisioner),
      apiVersion.orElse(AWS_LABEL_DOMAIN).startsWith(AWS_LABEL_DOMAIN),
      any(kind.isOneOf(["EC2NodeClass", "AWSNodeTemplate"]), all(kind.isAbsent(), not(usesAzureNames))),
    ),
  ).named("is_aws_pool");
}

export function isAutoModePool(pool: NodePool): Condition {
  return referencedGroup(pool).equals(AUTO_MODE_GROUP).named("is_auto_mode_pool");
}

/** Either of the two that launch EC2 instances. */
export function isEc2Pool(pool: NodePool): Condition {
  return any(isAwsPool(pool), isAutoModePool(pool));
}
