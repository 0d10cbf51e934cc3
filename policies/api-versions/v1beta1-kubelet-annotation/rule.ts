import { rule, type Condition, type Dictionary, type Text } from "../../../codegen/dsl/index.ts";
import { nodePoolV1 } from "../../resources/index.ts";

function hasAnnotation({ metadata }: { metadata: { annotations: Dictionary<Text> } }): Condition {
  const settings = metadata.annotations.get("compatibility.karpenter.sh/v1beta1-kubelet-conversion");
  return settings.isPresent().at(settings);
}

export default rule({
  id: "v1beta1-kubelet-annotation",
  summary: "Kubelet settings left in the v1beta1 conversion annotation",
  on: nodePoolV1,
  cases: [
    {
      id: "v1beta1-kubelet-annotation-fatal",
      severity: "error",
      versions: { karpenter: ">=1.1.0 <1.6.0" },
      when: hasAnnotation,
      message: "Karpenter 1.1 to 1.5 exits at start-up if any NodePool has this annotation.",
      symptoms: ["is not supported on Karpenter v1.1+", "still have the compatibility annotation"],
    },
    {
      severity: "warning",
      versions: { karpenter: ">=1.6.0" },
      when: hasAnnotation,
      message: "Karpenter no longer reads the kubelet settings in this annotation, so nodes start without them.",
    },
    {
      id: "v1beta1-kubelet-annotation-blocks-upgrade",
      severity: "info",
      versions: { karpenter: ">=1.0.0 <1.1.0" },
      when: hasAnnotation,
      message:
        "The kubelet settings in this annotation still work, but Karpenter 1.1 will not start until you remove it.",
    },
  ],
  remedy:
    "Copy the settings to spec.kubelet in the EC2NodeClass, and remove the annotation. Different settings need different node classes.",
  details: `In \`v1\` the kubelet block moved from the pool to the node class, and the conversion keeps the old block in this annotation. Only 1.0
applies it. 1.1 to 1.5 look for it only when the controller starts, so a pool that is applied today stops Karpenter at its next restart.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/v1.0/upgrading/v1-migration.md",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.1.0/pkg/operator/operator.go",
  ],
});
