import customFamilySettingNotApplied from "./custom-family-setting-not-applied/rule.ts";
import imdsDisabled from "./imds-disabled/rule.ts";
import imdsExposedToPods from "./imds-exposed-to-pods/rule.ts";
import instanceProfileArn from "./instance-profile-arn/rule.ts";
import kubeletFieldIgnoredByFamily from "./kubelet-field-ignored-by-family/rule.ts";
import kubeletValueWrongUnit from "./kubelet-value-wrong-unit/rule.ts";
import placeholderNotRendered from "./placeholder-not-rendered/rule.ts";

export default [
  customFamilySettingNotApplied,
  imdsDisabled,
  imdsExposedToPods,
  instanceProfileArn,
  kubeletFieldIgnoredByFamily,
  kubeletValueWrongUnit,
  placeholderNotRendered,
].flat();
