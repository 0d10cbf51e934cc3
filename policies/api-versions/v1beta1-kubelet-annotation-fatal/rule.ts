import { rule } from "../../../codegen/dsl/index.ts";
import { hasKubeletAnnotation } from "../../lib/releases/kubelet-annotation.ts";
import { nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "v1beta1-kubelet-annotation-fatal",
  severity: "error",
  summary: "The v1beta1 kubelet annotation, on a release that will not start with it",
  versions: { karpenter: ">=1.1.0 <1.6.0" },
  on: nodePoolV1,
  when: ({ metadata }) => hasKubeletAnnotation(metadata.annotations),
  message: "Karpenter 1.1 to 1.5 exits at start-up while any NodePool has this annotation.",
  remedy:
    "Copy the settings to spec.kubelet of the EC2NodeClass, one class for each distinct set, and remove the annotation.",
  details: `The check runs only when the controller starts, so a pool that is applied today stops Karpenter at its next
restart.`,
  symptoms: ["is not supported on Karpenter v1.1+", "still have the compatibility annotation"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.1.0/pkg/operator/operator.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/v1.0/upgrading/v1-migration.md",
  ],
});
