// What the names and SSM parameters in a node class's selector tell about its images.
import { all, any, not, seq } from "../../../codegen/dsl/index.ts";
import type { Condition, PatternLike, Text } from "../../../codegen/dsl/index.ts";
import { nodeClassV1, nodeTemplate, type NodeClass } from "../../resources/index.ts";
import { PUBLIC_PARAMETER, STOCK_WORDS_ONLY } from "./ami-family.ts";

/** An AWSNodeTemplate lists several names with commas between them. */
export const NAME_START = /^|,/;

/** Karpenter ignores a name that shares its term with a parameter. */
export function someTermName({ spec }: NodeClass, test: (name: Text, owner: Text) => Condition): Condition {
  return spec.amiSelectorTerms.some(({ name, owner, ssmParameter }) =>
    all(ssmParameter.isAbsent(), test(name, owner).at(name)),
  );
}

/** The same, or the names in an AWSNodeTemplate's selector. */
export function someImageName(nodeClass: NodeClass, test: (name: Text, owner: Text) => Condition): Condition {
  const names = nodeClass.amiSelector.get("aws::name");
  return any(someTermName(nodeClass, test), test(names, nodeClass.amiSelector.get("aws::owners")).at(names));
}

/** The path is what follows `/aws/service/`. */
export function somePublicParameter({ spec }: NodeClass, path: PatternLike): Condition {
  return spec.amiSelectorTerms.some(({ ssmParameter }) =>
    ssmParameter.matches(seq(PUBLIC_PARAMETER, path)).at(ssmParameter),
  );
}

/** The old APIs fall back on the newest image of the family. */
export function usesDefaultImage({ resource, spec, amiSelector }: NodeClass): Condition {
  return all(
    not(resource.is(nodeClassV1)),
    not(spec.amiSelectorTerms.hasMembers()),
    not(amiSelector.hasMembers()),
    resource.as(nodeTemplate).spec.launchTemplate.isAbsent(),
  ).named("uses_default_image");
}

const KUBERNETES_VERSION = /[-*]1\.\d\d/;

/** A name with a wildcard that searches the images that AWS publishes for EKS. */
export function isStockWildcard(name: Text): Condition {
  return all(
    name.matches(/[*?]/),
    name.matches(/amazon-eks|bottlerocket|EKS_Optimized/),
    name.matches(STOCK_WORDS_ONLY),
  ).named("is_stock_wildcard");
}

/** Of a stock wildcard: it leaves the Kubernetes version or the variant open. */
export function spansVersionsOrVariants(name: Text): Condition {
  return any(
    not(name.matches(KUBERNETES_VERSION)),
    all(name.matches(/amazon-eks[^.,*]*\*[^.,]*\./), not(name.matches(/standard|gpu|nvidia|neuron/))),
    // Bottlerocket's variant stands between the Kubernetes version and the architecture.
    name.matches(/bottlerocket[^.,]*\.\d\d-?\*(-?(x86|aarch64)|,|$)/),
  );
}

/** A term that also has tags, or looks only in your own account, finds no more than you put there. */
export function searchesPublicImages({ spec, amiSelector }: NodeClass): Condition {
  const isNarrowed = any(
    spec.amiSelectorTerms.some(({ owner, tags }) => any(owner.equals("self"), tags.hasMembers())),
    amiSelector.get("aws::owners").equals("self"),
    amiSelector.some((key) => not(key.startsWith("aws::"))),
  );
  return not(isNarrowed).named("searches_public_images");
}
