import imageArchitectureFitsNoInstanceType from "./image-architecture-fits-no-instance-type/rule.ts";
import maxPodsAboveEniLimit from "./max-pods-above-eni-limit/rule.ts";
import noInstanceTypeLeft from "./no-instance-type-left/rule.ts";
import nodeClassFitsNoInstanceType from "./node-class-fits-no-instance-type/rule.ts";
import tinyInstancesAllowed from "./tiny-instances-allowed/rule.ts";
import workloadFitsNoInstanceType from "./workload-fits-no-instance-type/rule.ts";

export default [
  imageArchitectureFitsNoInstanceType,
  maxPodsAboveEniLimit,
  noInstanceTypeLeft,
  nodeClassFitsNoInstanceType,
  tinyInstancesAllowed,
  workloadFitsNoInstanceType,
].flat();
