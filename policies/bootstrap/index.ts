import bootstrapArgumentIgnored from "./bootstrap-argument-ignored/rule.ts";
import kubeletExtraArgsSplit from "./kubelet-extra-args-split/rule.ts";
import kubeletExtraArgsUnquotedVariable from "./kubelet-extra-args-unquoted-variable/rule.ts";

export default [bootstrapArgumentIgnored, kubeletExtraArgsSplit, kubeletExtraArgsUnquotedVariable];
