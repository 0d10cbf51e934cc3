// The taints that user data has the kubelet register with, in any distribution's format.
import { all, any, either, HERE, not, optional, seq } from "../../../codegen/dsl/index.ts";
import type { Condition, PatternLike, Text } from "../../../codegen/dsl/index.ts";
import type { NodeClass } from "../../resources/index.ts";
import { extraArgsHold, TAINTS_FLAG } from "../kubelet/arguments.ts";
import { isPlainTaintsFlag, nodeadmHasTaintsFlag } from "../kubelet/taints.ts";
import { familyIs } from "../node-class/ami-family.ts";
import { outsideCommands, uncommented } from "../patterns/lines.ts";
import { TEMPLATE_OPENING } from "../patterns/placeholders.ts";
import { callIsConditional } from "../shell/bootstrap-call.ts";
import { registersTaint } from "../user-data/node-config.ts";
import { isEncoded, isOpaque } from "../user-data/opaque.ts";
import { UNREGISTERED_TAINT } from "./keys.ts";

/** Talos's `nodeTaints` is not among these: it is written after registration. */
const REGISTRATION = /register-with-taints|registerWithTaints|node-taint|--taints|\btaints["']?:/;

/** `kubectl taint` comes too late, and `echo` does nothing. */
const BYSTANDERS = ["kubectl", "echo"];

function registersTaints(userData: Text): Condition {
  return userData.matches(uncommented(REGISTRATION)).named("registers_taints");
}

export function registersUnregisteredTaint(userData: Text): Condition {
  const key = outsideCommands(BYSTANDERS, seq(UNREGISTERED_TAINT, /[^\w.-]|$/));
  return all(userData.contains(UNREGISTERED_TAINT), registersTaints(userData), userData.matches(key)).named(
    "registers_unregistered_taint",
  );
}

/** A variable or a template supplies the taints, or whole kubelet flags. */
function taintsAreComputed(userData: Text): Condition {
  const filledIn = either(/[$`]/, TEMPLATE_OPENING);
  const taintList = seq(REGISTRATION, /["'\]]*[=:\s]\s*(- +(key: *)?)?[^\s$`{<]{0,200}/);
  const flagList = seq(/(kubelet-extra-args|KubeletExtraArgs|flags:)[=\s\\-]+["'[]?((-\S+|\\)\s+){0,30}["']?/);
  const allArguments = /bootstrap\.sh([^\n]{0,400}\s)?["']?\$(\{?[@*]|\{?\w*(ARGS|args|OPT|opt|FLAGS|flags))/;
  return userData
    .matches(either(seq(either(taintList, flagList), filledIn), allArguments))
    .named("taints_are_computed");
}

export function mayHideTaints(userData: Text): Condition {
  return any(isOpaque(userData), taintsAreComputed(userData)).named("may_hide_taints");
}

function isOtherDistribution(userData: Text): Condition {
  return not(userData.matches(/bootstrap\.sh|NodeConfig|node\.eks\.aws/)).named("is_other_distribution");
}

/** A flag with taints, if the user data has one, is certain to reach the kubelet. */
export function taintsFlagArrives(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass;
  const isGivenByCall = all(extraArgsHold(userData, TAINTS_FLAG), not(callIsConditional(userData)));
  const isCustom = familyIs(nodeClass, "Custom");
  return any(
    all(isCustom, isOtherDistribution(userData)),
    all(
      any(all(familyIs(nodeClass, "Custom", "AL2023"), nodeadmHasTaintsFlag(userData)), all(isCustom, isGivenByCall)),
      isPlainTaintsFlag(userData),
    ),
  ).named("taints_flag_arrives");
}

/** The same of a table or a YAML list. Karpenter replaces one in the families that it manages, and so does a flag or a later list. */
export function taintListArrives(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass;
  return all(
    familyIs(nodeClass, "Custom"),
    not(userData.matches(/--register-with-taints|registerWithTaints[\s\S]*registerWithTaints/)),
    not(isEncoded(userData)),
    any(isOtherDistribution(userData), registersTaint(userData, "")),
  ).named("taint_list_arrives");
}

/** It registers the key with one of the effects, as a flag, a list item, a YAML or JSON map, or a TOML entry. */
export function registersTaintWithEffect(nodeClass: NodeClass, key: string, effect: PatternLike): Condition {
  const { userData } = nodeClass;
  const quote = /["'\\]*/;
  const field = (name: string, value: PatternLike): PatternLike => seq(name, quote, /:[ \t]*/, quote, value, quote);
  // A dash or a brace would start the next taint, so only these lie between the fields of one.
  const separator = seq(/[\s,]([\s,]|#[^\n]*\n)*/, quote);
  const otherFields = seq(separator, optional(/value["'\\]*:[ \t]*["'\\\w.-]+/, separator));
  const keyField = field("key", key);
  const effectField = field("effect", seq(HERE, effect));

  const asMap = either(seq(keyField, otherFields, effectField), seq(effectField, otherFields, keyField, /[\s,}]|$/));
  const asToml = seq(key, /["'][ \t]*=[ \t]*(\[[^\]=]*)?["'][\w.-]*:/, HERE, effect);
  const asFlag = seq(key, /(=[\w.-]*)?:/, HERE, effect, /[^\w-]|$/);
  return all(
    userData.contains(key),
    registersTaints(userData),
    any(
      all(userData.matches(outsideCommands(BYSTANDERS, asFlag)), taintsFlagArrives(nodeClass)),
      all(userData.matches(uncommented(either(asMap, asToml))), taintListArrives(nodeClass)),
    ),
  );
}
