import customFamilyNoClusterJoin from "./custom-family-no-cluster-join/rule.ts";
import customFamilyNoClusterJoinVisible from "./custom-family-no-cluster-join-visible/rule.ts";
import customFamilyNoUserdata from "./custom-family-no-userdata/rule.ts";
import customFamilyNoUserdataPrivateImage from "./custom-family-no-userdata-private-image/rule.ts";
import customUnregisteredTaintMissing from "./custom-unregistered-taint-missing/rule.ts";
import customUnregisteredTaintMissingFatal from "./custom-unregistered-taint-missing-fatal/rule.ts";
import customUnregisteredTaintUnconfirmed from "./custom-unregistered-taint-unconfirmed/rule.ts";
import customUnregisteredTaintWrongEffect from "./custom-unregistered-taint-wrong-effect/rule.ts";

export default [
  customFamilyNoClusterJoin,
  customFamilyNoClusterJoinVisible,
  customFamilyNoUserdata,
  customFamilyNoUserdataPrivateImage,
  customUnregisteredTaintMissing,
  customUnregisteredTaintMissingFatal,
  customUnregisteredTaintUnconfirmed,
  customUnregisteredTaintWrongEffect,
];
