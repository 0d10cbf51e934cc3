import nodeconfigFieldIgnored from "./nodeconfig-field-ignored/rule.ts";
import nodeconfigInvalid from "./nodeconfig-invalid/rule.ts";
import nodeconfigMaxPodsFlag from "./nodeconfig-max-pods-flag/rule.ts";
import nodeconfigRegistryMirrors from "./nodeconfig-registry-mirrors/rule.ts";

export default [nodeconfigFieldIgnored, nodeconfigInvalid, nodeconfigMaxPodsFlag, nodeconfigRegistryMirrors].flat();
