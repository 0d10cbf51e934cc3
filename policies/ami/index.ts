import amiAliasLatest from "./ami-alias-latest/rule.ts";
import amiAliasUnsupportedOnCluster from "./ami-alias-unsupported-on-cluster/rule.ts";
import amiAliasVersionMalformed from "./ami-alias-version-malformed/rule.ts";
import amiFamilyNameMismatch from "./ami-family-name-mismatch/rule.ts";
import amiReleaseNotPinned from "./ami-release-not-pinned/rule.ts";
import amiSelectorTooWide from "./ami-selector-too-wide/rule.ts";
import amiSsmParameterMisused from "./ami-ssm-parameter-misused/rule.ts";
import amiSsmParameterNotAlone from "./ami-ssm-parameter-not-alone/rule.ts";
import bottlerocketNameMatchesGpuVariant from "./bottlerocket-name-matches-gpu-variant/rule.ts";

export default [
  amiAliasLatest,
  amiAliasUnsupportedOnCluster,
  amiAliasVersionMalformed,
  amiFamilyNameMismatch,
  amiReleaseNotPinned,
  amiSelectorTooWide,
  amiSsmParameterMisused,
  amiSsmParameterNotAlone,
  bottlerocketNameMatchesGpuVariant,
].flat();
