import bottlerocketRaid0SetUpTwice from "./bottlerocket-raid0-set-up-twice/rule.ts";
import bottlerocketSettingDropped from "./bottlerocket-setting-dropped/rule.ts";
import bottlerocketSettingUnknown from "./bottlerocket-setting-unknown/rule.ts";
import bottlerocketSettingWrongType from "./bottlerocket-setting-wrong-type/rule.ts";
import bottlerocketSettingsRefused from "./bottlerocket-settings-refused/rule.ts";
import bottlerocketTomlInvalid from "./bottlerocket-toml-invalid/rule.ts";
import bottlerocketTomlUndecodable from "./bottlerocket-toml-undecodable/rule.ts";

export default [
  bottlerocketRaid0SetUpTwice,
  bottlerocketSettingDropped,
  bottlerocketSettingUnknown,
  bottlerocketSettingWrongType,
  bottlerocketSettingsRefused,
  bottlerocketTomlInvalid,
  bottlerocketTomlUndecodable,
];
