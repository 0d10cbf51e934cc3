import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { nodeClassV1 } from "../../resources/index.ts";

export default rule({
  id: "ami-alias-unsupported-on-cluster",
  severity: "error",
  summary: "An alias that has no image for the cluster's Kubernetes version",
  versions: { karpenter: ">=1.0.0", kubernetes: "*" },
  on: nodeClassV1,
  when: ({ spec }, cluster) =>
    spec.amiSelectorTerms.some(({ alias }) =>
      any(
        all(cluster.runs("kubernetes", ">=1.33.0"), alias.startsWith("al2@")),
        all(cluster.runs("kubernetes", "<1.35.0"), alias.startsWith("windows2025@")),
      ).at(alias),
    ),
  message:
    "This alias has no image for your Kubernetes version (al2 ends with 1.32, windows2025 starts at 1.35), so the class never becomes ready.",
  remedy: "For al2, move to al2023 or bottlerocket and convert the userData; for windows2025, use windows2022.",
  details: `It needs \`--kubernetes-version\`; without that, \`ami-alias-al2-retired\` warns. \`amiFamily: AL2\` with an
id or a name is left alone, since that is how Ubuntu images are run.`,
  symptoms: [
    "UnsupportedAlias",
    "AL2 aliases are no longer supported on EKS 1.33+",
    "Windows Server 2025 requires EKS version 1.35 or higher",
  ],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go"],
});
