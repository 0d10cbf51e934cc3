import { rule } from "../../../codegen/dsl/index.ts";
import { hasKubeletAnnotation } from "../../lib/releases/kubelet-annotation.ts";
import { nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "v1beta1-kubelet-annotation-blocks-upgrade",
  severity: "info",
  summary: "The v1beta1 kubelet annotation, on the last release that reads it",
  versions: { karpenter: ">=1.0.0 <1.1.0" },
  on: nodePoolV1,
  when: ({ metadata }) => hasKubeletAnnotation(metadata.annotations),
  message: "The kubelet settings in this annotation still apply, but Karpenter 1.1 will not start while it is there.",
  remedy:
    "Copy the settings to spec.kubelet of the EC2NodeClass, one class for each distinct set, and remove the annotation.",
  details: `In \`v1\` the kubelet block moved from the pool to the node class, and the conversion keeps the old block in
this annotation until you move it.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/v1.0/upgrading/v1-migration.md",
  ],
});
