import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "ami-alias-al2-retired",
  severity: "warning",
  summary: "An AL2 alias, on a cluster of unknown version",
  versions: { karpenter: ">=1.0.0" },
  on: nodeClassV1,
  when: ({ spec }, cluster) =>
    all(
      not(cluster.runs("kubernetes", "*")),
      spec.amiSelectorTerms.some(({ alias }) => alias.startsWith("al2@").at(alias)),
    ),
  message: "AL2 images end with Kubernetes 1.32. On a later cluster this class finds no AMI and never becomes ready.",
  remedy: "Move to al2023 or bottlerocket, and convert the userData.",
  details: `With \`--kubernetes-version\` this rule is silent, and \`ami-alias-unsupported-on-cluster\` decides.
\`amiFamily: AL2\` with an id or a name is left alone, since that is how Ubuntu images are run.`,
  symptoms: ["AL2 aliases are no longer supported on EKS 1.33+"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go"],
});
