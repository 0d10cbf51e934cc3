import customFamilySettingNotApplied from "./custom-family-setting-not-applied/rule.ts";
import gpuSharingAnnotationInvalid from "./gpu-sharing-annotation-invalid/rule.ts";
import imdsDisabled from "./imds-disabled/rule.ts";
import imdsExposedToPods from "./imds-exposed-to-pods/rule.ts";
import instanceProfileArn from "./instance-profile-arn/rule.ts";
import kubeletExpressionInvalid from "./kubelet-expression-invalid/rule.ts";
import kubeletFieldIgnoredByFamily from "./kubelet-field-ignored-by-family/rule.ts";
import kubeletSettingRefused from "./kubelet-setting-refused/rule.ts";
import kubeletValueWrongUnit from "./kubelet-value-wrong-unit/rule.ts";
import placeholderNotRendered from "./placeholder-not-rendered/rule.ts";

export default [
  customFamilySettingNotApplied,
  gpuSharingAnnotationInvalid,
  imdsDisabled,
  imdsExposedToPods,
  instanceProfileArn,
  kubeletExpressionInvalid,
  kubeletFieldIgnoredByFamily,
  kubeletSettingRefused,
  kubeletValueWrongUnit,
  placeholderNotRendered,
].flat();
