import blockDeviceIncomplete from "./block-device-incomplete/rule.ts";
import bottlerocketDataVolumeNotSized from "./bottlerocket-data-volume-not-sized/rule.ts";
import bottlerocketRaid0TooOld from "./bottlerocket-raid0-too-old/rule.ts";
import ebsOptionInvalid from "./ebs-option-invalid/rule.ts";
import rootDeviceNameMismatch from "./root-device-name-mismatch/rule.ts";

export default [
  blockDeviceIncomplete,
  bottlerocketDataVolumeNotSized,
  bottlerocketRaid0TooOld,
  ebsOptionInvalid,
  rootDeviceNameMismatch,
];
