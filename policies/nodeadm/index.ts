import al2023UserdataNotNodeconfig from "./al2023-userdata-not-nodeconfig/rule.ts";
import nodeconfigFieldIgnored from "./nodeconfig-field-ignored/rule.ts";
import nodeconfigInvalid from "./nodeconfig-invalid/rule.ts";
import nodeconfigMaxPodsFlag from "./nodeconfig-max-pods-flag/rule.ts";

export default [al2023UserdataNotNodeconfig, nodeconfigFieldIgnored, nodeconfigInvalid, nodeconfigMaxPodsFlag];
