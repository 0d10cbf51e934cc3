import { all, any, only, rule, seq } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { usesRaid0 } from "../../lib/node-class/disks.ts";
import { someTermName, somePublicParameter } from "../../lib/node-class/image-names.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

const BEFORE_1_22 = /1\.(1?\d|2[01])\./;

export default rule({
  id: "bottlerocket-raid0-too-old",
  severity: "error",
  summary: "RAID0 on a Bottlerocket release before 1.22",
  versions: releasesWith("bottlerocketRaid0"),
  on: only(nodeClass, nodeClassV1),
  when: (nodeClass) =>
    all(
      usesRaid0(nodeClass),
      familyIs(nodeClass, "Bottlerocket"),
      any(
        nodeClass.spec.amiSelectorTerms.some(({ alias }) => alias.matches(seq(/@v?/, BEFORE_1_22, /\d/)).at(alias)),
        someTermName(nodeClass, (name) => name.matches(seq(/^bottlerocket-aws-.*-v/, BEFORE_1_22))),
        somePublicParameter(nodeClass, seq(/bottlerocket\/.*\//, BEFORE_1_22)),
      ),
    ),
  message:
    "For RAID0, Karpenter writes settings that need Bottlerocket 1.22.0 or later. This AMI is older, so nodes never join the cluster.",
  remedy: "Pin Bottlerocket 1.22.0 or later, or remove instanceStorePolicy.",
  details: `The release is read from an alias, a stock name or a public SSM parameter. Karpenter 1.0 wrote no such
settings.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
  ],
});
