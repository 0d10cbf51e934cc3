import al2023RegisterWithTaintsFlag from "./al2023-register-with-taints-flag/rule.ts";
import kubeletExtraArgsUnexpandedVariable from "./kubelet-extra-args-unexpanded-variable/rule.ts";
import kubeletExtraArgsUnparsable from "./kubelet-extra-args-unparsable/rule.ts";
import kubeletFlagRepeated from "./kubelet-flag-repeated/rule.ts";
import kubeletFlagUnknown from "./kubelet-flag-unknown/rule.ts";
import kubeletLabelRejected from "./kubelet-label-rejected/rule.ts";
import kubeletSettingInvalid from "./kubelet-setting-invalid/rule.ts";
import kubeletTaintMalformed from "./kubelet-taint-malformed/rule.ts";

export default [
  al2023RegisterWithTaintsFlag,
  kubeletExtraArgsUnexpandedVariable,
  kubeletExtraArgsUnparsable,
  kubeletFlagRepeated,
  kubeletFlagUnknown,
  kubeletLabelRejected,
  kubeletSettingInvalid,
  kubeletTaintMalformed,
].flat();
