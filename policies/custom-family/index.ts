import customFamilyNoClusterJoin from "./custom-family-no-cluster-join/rule.ts";
import customFamilyNoUserdata from "./custom-family-no-userdata/rule.ts";
import customUnregisteredTaintMissing from "./custom-unregistered-taint-missing/rule.ts";
import customUnregisteredTaintWrongEffect from "./custom-unregistered-taint-wrong-effect/rule.ts";

export default [
  customFamilyNoClusterJoin,
  customFamilyNoUserdata,
  customUnregisteredTaintMissing,
  customUnregisteredTaintWrongEffect,
].flat();
