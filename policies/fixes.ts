// Only the checker uses fixes, and it loads them when it has a finding.
import amiAliasVersionMalformed from "./ami/ami-alias-version-malformed/fix.ts";
import amiSsmParameterMisused from "./ami/ami-ssm-parameter-misused/fix.ts";
import bootstrapArgumentIgnored from "./bootstrap/bootstrap-argument-ignored/fix.ts";
import kubeletExtraArgsSplit from "./bootstrap/kubelet-extra-args-split/fix.ts";
import kubeletExtraArgsUnquotedVariable from "./bootstrap/kubelet-extra-args-unquoted-variable/fix.ts";
import customUnregisteredTaintWrongEffect from "./custom-family/custom-unregistered-taint-wrong-effect/fix.ts";
import budgetScheduleInvalid from "./disruption/budget-schedule-invalid/fix.ts";
import kubeletExtraArgsUnparsable from "./kubelet-flags/kubelet-extra-args-unparsable/fix.ts";
import mimeMalformedForNodeadm from "./mime/mime-malformed-for-nodeadm/fix.ts";
import mimeMalformed from "./mime/mime-malformed/fix.ts";
import mimeUnterminatedForNodeadm from "./mime/mime-unterminated-for-nodeadm/fix.ts";
import mimeUnterminated from "./mime/mime-unterminated/fix.ts";
import instanceProfileArn from "./node-class/instance-profile-arn/fix.ts";
import taintDuplicated from "./node-pool/taint-duplicated/fix.ts";
import unregisteredStartupTaintRedundant from "./node-pool/unregistered-startup-taint-redundant/fix.ts";
import unregisteredTaintInNodepool from "./node-pool/unregistered-taint-in-nodepool/fix.ts";
import fieldMisplaced from "./structure/field-misplaced/fix.ts";
import fieldMisspelt from "./structure/field-misspelt/fix.ts";
import oldApiFieldPruned from "./structure/old-api-field-pruned/fix.ts";
import valueInvalid from "./structure/value-invalid/fix.ts";
import valueWrongType from "./structure/value-wrong-type/fix.ts";
import userdataMissingShebang from "./user-data/userdata-missing-shebang/fix.ts";
import userdataScriptNotExecutable from "./user-data/userdata-script-not-executable/fix.ts";
import annotationNotRead from "./workloads/annotation-not-read/fix.ts";
import doNotDisruptMisplaced from "./workloads/do-not-disrupt-misplaced/fix.ts";
import doNotDisruptValueIgnored from "./workloads/do-not-disrupt-value-ignored/fix.ts";
import podPrefersRemovedLabel from "./workloads/pod-prefers-removed-label/fix.ts";
import podSelectsRemovedLabel from "./workloads/pod-selects-removed-label/fix.ts";
import type { Fix } from "./lib/fixes/edit.ts";

/** By the id of their rule. */
export const fixes: ReadonlyMap<string, Fix> = new Map<string, Fix>([
  ["ami-alias-version-malformed", amiAliasVersionMalformed],
  ["ami-ssm-parameter-misused", amiSsmParameterMisused],
  ["bootstrap-argument-ignored", bootstrapArgumentIgnored],
  ["kubelet-extra-args-split", kubeletExtraArgsSplit],
  ["kubelet-extra-args-unquoted-variable", kubeletExtraArgsUnquotedVariable],
  ["custom-unregistered-taint-wrong-effect", customUnregisteredTaintWrongEffect],
  ["budget-schedule-invalid", budgetScheduleInvalid],
  ["kubelet-extra-args-unparsable", kubeletExtraArgsUnparsable],
  ["mime-malformed-for-nodeadm", mimeMalformedForNodeadm],
  ["mime-malformed", mimeMalformed],
  ["mime-unterminated-for-nodeadm", mimeUnterminatedForNodeadm],
  ["mime-unterminated", mimeUnterminated],
  ["instance-profile-arn", instanceProfileArn],
  ["taint-duplicated", taintDuplicated],
  ["unregistered-startup-taint-redundant", unregisteredStartupTaintRedundant],
  ["unregistered-taint-in-nodepool", unregisteredTaintInNodepool],
  ["field-misplaced", fieldMisplaced],
  ["field-misspelt", fieldMisspelt],
  ["old-api-field-pruned", oldApiFieldPruned],
  ["value-invalid", valueInvalid],
  ["value-wrong-type", valueWrongType],
  ["userdata-missing-shebang", userdataMissingShebang],
  ["userdata-script-not-executable", userdataScriptNotExecutable],
  ["annotation-not-read", annotationNotRead],
  ["do-not-disrupt-misplaced", doNotDisruptMisplaced],
  ["do-not-disrupt-value-ignored", doNotDisruptValueIgnored],
  ["pod-prefers-removed-label", podPrefersRemovedLabel],
  ["pod-selects-removed-label", podSelectsRemovedLabel],
]);

/** The rules that have a fix for at least some of their findings. */
export const FIXABLE_RULES: ReadonlySet<string> = new Set(fixes.keys());
