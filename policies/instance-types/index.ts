import imageArchitectureFitsNoInstanceType from "./image-architecture-fits-no-instance-type/rule.ts";
import maxPodsAboveEniLimit from "./max-pods-above-eni-limit/rule.ts";
import maxPodsAboveSomeEniLimits from "./max-pods-above-some-eni-limits/rule.ts";
import minValuesAboveInstanceTypes from "./min-values-above-instance-types/rule.ts";
import minValuesAboveKnownInstanceTypes from "./min-values-above-known-instance-types/rule.ts";
import noInstanceTypeLeft from "./no-instance-type-left/rule.ts";
import noKnownInstanceTypeLeft from "./no-known-instance-type-left/rule.ts";
import tinyInstancesAllowed from "./tiny-instances-allowed/rule.ts";
import workloadFitsNoInstanceType from "./workload-fits-no-instance-type/rule.ts";

export default [
  imageArchitectureFitsNoInstanceType,
  maxPodsAboveEniLimit,
  maxPodsAboveSomeEniLimits,
  minValuesAboveInstanceTypes,
  minValuesAboveKnownInstanceTypes,
  noInstanceTypeLeft,
  noKnownInstanceTypeLeft,
  tinyInstancesAllowed,
  workloadFitsNoInstanceType,
];
