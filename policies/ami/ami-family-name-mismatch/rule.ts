import { all, any, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import {
  familyIs,
  familyIsManaged,
  nameShows,
  OPERATING_SYSTEMS,
  STOCK_IMAGES,
  type OperatingSystem,
} from "../../lib/node-class/ami-family.ts";
import { NAME_START, someImageName, somePublicParameter } from "../../lib/node-class/image-names.ts";
import { nodeClass, type NodeClass } from "../../resources/index.ts";

function writesUserDataFor(nodeClass: NodeClass, system: OperatingSystem): Condition {
  return system === "AL2" ? familyIs(nodeClass, "AL2", "Ubuntu") : familyIs(nodeClass, system);
}

function selectsImageOf(nodeClass: NodeClass, system: OperatingSystem): Condition {
  return any(
    someImageName(nodeClass, (name, owner) => nameShows([system], name, owner, NAME_START)),
    somePublicParameter(nodeClass, STOCK_IMAGES[system].parameter),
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
nothing, and Ubuntu boots from the same user data as AL2. An AWSNodeTemplate without \`amiFamily\` means AL2.

Private builds of other systems often keep AL2's prefix, so it counts only in a name that has no word of its own and no \`owner: self\`.`,
  symptoms: ["Unhandled unknown content-type (application/node.eks.aws)", "Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/resolver.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/al2023.go",
    "https://github.com/aws/karpenter-provider-aws/issues/7660",
  ],
});
