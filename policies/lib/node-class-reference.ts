import { all, any, not, related, variant, type Condition, type Text } from "../../codegen/dsl/index.ts";
import { nodeClass, nodePoolV1, nodePoolV1beta1, nodeTemplate, provisioner } from "../resources/index.ts";
import type { NodeClass, NodePool } from "../resources/index.ts";
import { isAwsPool } from "./providers.ts";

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
  return any(all(isOldPool, isOldClass), all(not(isOldPool), not(isOldClass)));
}

/** The pool's own AWS node class is at hand, and passes the test. */
export function nodeClassOf(pool: NodePool, test: (nodeClass: NodeClass) => Condition | boolean): Condition {
  return all(
    isAwsPool(pool),
    related(nodeClass).some((candidate) =>
      all(candidate.metadata.name.equals(referencedName(pool)), isOfReferencedKind(pool, candidate), test(candidate)),
    ),
  );
}
