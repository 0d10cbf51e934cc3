import { all, rule, seq } from "../../../codegen/dsl/index.ts";
import { NAME_START, searchesPublicImages, someImageName } from "../../lib/node-class/image-names.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-name-matches-gpu-variant",
  severity: "info",
  summary: "A wildcard in a Bottlerocket AMI name that also matches GPU and FIPS variants",
  on: nodeClass,
  when: (nodeClass) =>
    all(
      searchesPublicImages(nodeClass),
      someImageName(nodeClass, (name) => name.matches(seq(NAME_START, /bottlerocket-aws-k8s-1\.\d\d-\*-v/))),
    ),
  message:
    "This wildcard matches nvidia-x86_64 as well as x86_64. If a GPU or FIPS AMI is the newest, ordinary nodes start with it.",
  remedy: "Write one name for x86_64 and one for aarch64, or use an alias.",
  details: `In Bottlerocket's image names the variant comes just before the architecture, so one \`*\` covers both. Of
the matches for an architecture, Karpenter takes the newest.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go",
    "https://github.com/aws/karpenter-provider-aws/issues/8291",
  ],
});
