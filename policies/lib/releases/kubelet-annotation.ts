import type { Condition, Dictionary, Text } from "../../../codegen/dsl/index.ts";

/** The conversion from v1beta1 keeps a pool's kubelet block in this annotation. */
export function hasKubeletAnnotation(annotations: Dictionary<Text>): Condition {
  const settings = annotations.get("compatibility.karpenter.sh/v1beta1-kubelet-conversion");
  return settings.isPresent().at(settings);
}
