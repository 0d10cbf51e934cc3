import { all, any, not, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import {
  familyIs,
  familyIsManaged,
  OPERATING_SYSTEMS,
  STOCK_IMAGES,
  type OperatingSystem,
} from "../../lib/node-class/ami-family.ts";
import { NAME_START, someImageName, somePublicParameter } from "../../lib/node-class/image-names.ts";
import { holdsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { nodeClass, type NodeClass } from "../../resources/index.ts";

function writesUserDataFor(nodeClass: NodeClass, system: OperatingSystem): Condition {
  return system === "AL2" ? familyIs(nodeClass, "AL2", "Ubuntu") : familyIs(nodeClass, system);
}

function selectsImageOf(nodeClass: NodeClass, system: OperatingSystem): Condition {
  const stock = STOCK_IMAGES[system];
  return any(
    someImageName(nodeClass, (name) =>
      // Private builds of AL2023 often keep the old prefix and add the system after it.
      all(
        name.matches(seq(NAME_START, stock.name)),
        system !== "AL2" || not(any(name.matches(/al2023/i), holdsPlaceholder(name))),
      ),
    ),
    somePublicParameter(nodeClass, stock.parameter),
  );
}

export default rule({
  id: "ami-family-name-mismatch",
  severity: "error",
  summary: "An AMI of a different operating system than amiFamily",
  on: nodeClass,
  when: (nodeClass) =>
    all(
      familyIsManaged(nodeClass),
      any(
        ...OPERATING_SYSTEMS.map((system) =>
          all(not(writesUserDataFor(nodeClass, system)), selectsImageOf(nodeClass, system)),
        ),
      ),
    ),
  message:
    "This AMI has a different operating system than amiFamily. It cannot read the user data that Karpenter writes, so nodes never join the cluster.",
  remedy: "Set amiFamily to the AMI's operating system, or select an AMI that matches amiFamily.",
  details: `An image is known by the start of its name or of its public SSM parameter. Ids, tags and private names tell
nothing, and Ubuntu boots from the same user data as AL2. An AWSNodeTemplate without \`amiFamily\` means AL2.`,
  symptoms: ["Unhandled unknown content-type (application/node.eks.aws)", "Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/resolver.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/al2023.go",
    "https://github.com/aws/karpenter-provider-aws/issues/7660",
  ],
});
