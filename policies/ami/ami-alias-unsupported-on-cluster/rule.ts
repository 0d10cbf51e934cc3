import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "ami-alias-unsupported-on-cluster",
  summary: "An AMI alias that has no image for the cluster's Kubernetes version",
  on: nodeClassV1,
  cases: [
    {
      severity: "error",
      versions: { karpenter: ">=1.0.0", kubernetes: "*" },
      when: ({ spec }, cluster) =>
        spec.amiSelectorTerms.some(({ alias }) =>
          any(
            all(cluster.runs("kubernetes", ">=1.33.0"), alias.startsWith("al2@")),
            all(cluster.runs("kubernetes", "<1.35.0"), alias.startsWith("windows2025@")),
          ).at(alias),
        ),
      message:
        "This alias has no AMI for your Kubernetes version: al2 ends with 1.32, and windows2025 starts with 1.35. The node class never becomes ready.",
      symptoms: ["UnsupportedAlias", "Windows Server 2025 requires EKS version 1.35 or higher"],
    },
    {
      id: "ami-alias-al2-retired",
      severity: "warning",
      versions: { karpenter: ">=1.0.0" },
      when: ({ spec }) => spec.amiSelectorTerms.some(({ alias }) => alias.startsWith("al2@").at(alias)),
      message:
        "AWS ended its AL2 AMIs in November 2025, so these nodes get no security fixes. On Kubernetes 1.33 or later, this node class never becomes ready.",
    },
  ],
  remedy: "Replace al2 with al2023 or bottlerocket, and convert the userData. Replace windows2025 with windows2022.",
  details: `It is an error where \`--kubernetes-version\` shows that there is no image. Otherwise an \`al2\` alias is a warning.

\`amiFamily: AL2\` with an id or a name is left alone, since that is how Ubuntu images are run.`,
  symptoms: ["AL2 aliases are no longer supported on EKS 1.33+"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go",
    "https://github.com/awslabs/amazon-eks-ami/issues/2545",
  ],
});
