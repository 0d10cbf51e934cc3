import { all, any, not, related, variant, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { nodeClass, nodePoolV1, nodePoolV1beta1, nodeTemplate, provisioner } from "../../resources/index.ts";
import type { NodeClass, NodePool } from "../../resources/index.ts";
import { isAwsPool } from "../requirements/providers.ts";

export function referencedName({ resource }: NodePool): Text {
  return resource.select(
    "node_class_name",
    variant([nodePoolV1, nodePoolV1beta1], ({ spec }) => spec.template.spec.nodeClassRef.name),
    variant([provisioner], ({ spec }) => spec.providerRef.name),
  );
}

/** A Provisioner refers to an AWSNodeTemplate, and a NodePool to an EC2NodeClass of either version. */
export function isOfReferencedKind(pool: NodePool, { resource }: NodeClass): Condition {
  const [isOldPool, isOldClass] = [pool.resource.is(provisioner), resource.is(nodeTemplate)];
  return any(all(isOldPool, isOldClass), all(not(isOldPool), not(isOldClass))).named("is_of_referenced_kind");
}

function isOwnNodeClass(pool: NodePool, candidate: NodeClass): Condition {
  return all(
    candidate.metadata.name.equals(referencedName(pool)),
    isOfReferencedKind(pool, candidate),
    isAwsPool(pool),
  ).named("is_own_node_class");
}

/** The pool's own AWS node class is at hand, and passes the test. */
export function nodeClassOf(pool: NodePool, test: (nodeClass: NodeClass) => Condition | boolean): Condition {
  return related(nodeClass).some((candidate) => all(isOwnNodeClass(pool, candidate), test(candidate)));
}
