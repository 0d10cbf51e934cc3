import { rule } from "../../../codegen/dsl/index.ts";
import { hasKubeletAnnotation } from "../../lib/releases/kubelet-annotation.ts";
import { nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "v1beta1-kubelet-annotation",
  severity: "warning",
  summary: "Kubelet settings left in the v1beta1 conversion annotation",
  versions: { karpenter: ">=1.6.0" },
  on: nodePoolV1,
  when: ({ metadata }) => hasKubeletAnnotation(metadata.annotations),
  message: "The kubelet settings in this annotation are no longer read, so nodes launch without them.",
  remedy:
    "Copy the settings to spec.kubelet of the EC2NodeClass, one class for each distinct set, and remove the annotation.",
  details: `In \`v1\` the kubelet block moved from the pool to the node class, and the conversion kept the old block in
this annotation. Only 1.0 applies it. For 1.1 to 1.5, see \`v1beta1-kubelet-annotation-fatal\`.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/v1.0/upgrading/v1-migration.md",
  ],
});
