import apiVersionDeprecated from "./api-version-deprecated/rule.ts";
import apiVersionRemoved from "./api-version-removed/rule.ts";
import apiVersionTooNew from "./api-version-too-new/rule.ts";
import v1beta1KubeletAnnotation from "./v1beta1-kubelet-annotation/rule.ts";
import v1beta1KubeletAnnotationBlocksUpgrade from "./v1beta1-kubelet-annotation-blocks-upgrade/rule.ts";
import v1beta1KubeletAnnotationFatal from "./v1beta1-kubelet-annotation-fatal/rule.ts";

export default [
  apiVersionDeprecated,
  apiVersionRemoved,
  apiVersionTooNew,
  v1beta1KubeletAnnotation,
  v1beta1KubeletAnnotationBlocksUpgrade,
  v1beta1KubeletAnnotationFatal,
];
