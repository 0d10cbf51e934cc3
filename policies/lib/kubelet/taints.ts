// Taints as the kubelet's flag parser reads them. Only literal text is judged: a variable or a placeholder ends a match.
import { all, any, either, HERE, not, optional, repeat, seq, zeroOrMore } from "../../../codegen/dsl/index.ts";
import type { Condition, Fragment, Text } from "../../../codegen/dsl/index.ts";
import { EFFECTS } from "../../../karpenter/user-data/kubelet/taints.ts";
import { withTaintsTable } from "../bottlerocket/faults.ts";
import { LINE_START } from "../patterns/lines.ts";
import { otherWord } from "../patterns/other-word.ts";
import { FILLED_VALUE } from "../patterns/placeholders.ts";
import { UNREGISTERED_TAINT } from "../taints/keys.ts";
import { isEncoded } from "../user-data/opaque.ts";
import {
  bottlerocketEntry,
  extraArgsHold,
  ITEM_END,
  itemOf,
  kubeletGets,
  LIST_ITEM,
  nodeadmFlagsHold,
  TAINTS_FLAG,
} from "./arguments.ts";

/** Other words in capitals may be placeholders; `NO_SCHEDULE` is how the EKS API spells it. */
const WRONG_EFFECT = either(
  /[a-z\d]|[A-MOQ-Z][a-z]|NO|PRE/,
  seq("No", otherWord(["Schedule", "Execute"], /[A-Za-z_-]/, /[\w:=]/)),
  seq("Pre", otherWord(["ferNoSchedule"], /[A-Za-z]/, /[\w:=]/)),
);

const TAINT = seq(itemOf(TAINTS_FLAG), HERE);

function hasWrongShape(userData: Text): Condition {
  const noEffect = seq(/[a-z][\w./=-]*:?/, ITEM_END);
  const wrongKeyOrValue = /[=:]|[\w.-]*\/[\w.-]*\/|[\w./-]+=([\w.-]*[/=]|[\w.-]{64})/;
  const emptyItem = seq(LIST_ITEM, either(",,", seq(/,(\\?["'])+/, /[\s,;\]]|$/), /,\r?\n *(- |\n|$)/));
  return kubeletGets(userData, TAINT, either(noEffect, wrongKeyOrValue, emptyItem));
}

/** A pattern can compare only with a text that was captured, so each place in the list costs one test. */
const COMPARED_TAINTS = 4;

function hasDuplicate(userData: Text): Condition {
  const flag = seq(LINE_START, /[^\n#]*/, TAINTS_FLAG, /[= ]["'\\]*/);
  const anyItems = zeroOrMore(LIST_ITEM, ",");
  const twice = (key: Fragment): Fragment => {
    const taint = (effect: string): Fragment => seq(key, /(=[\w.-]*)?:/, effect);
    return either(...EFFECTS.map((effect) => seq(taint(effect), ",", anyItems, HERE, taint(effect))));
  };
  const repeats = Array.from({ length: COMPARED_TAINTS }, (_, place) => {
    const earlierItems = repeat(seq(LIST_ITEM, ","), place, place);
    const key = userData.capture(seq(/[\s\S]*?/, flag, earlierItems), /[\w./-]/);
    return userData.matchesWith(key, (text) => seq(flag, earlierItems, twice(text)));
  });
  return all(kubeletGets(userData, TAINTS_FLAG, /[= ]/, /[^\s,]*,/), any(...repeats)).at(userData, any(...repeats));
}

export function taintsFlagIsMalformed(userData: Text): Condition {
  return all(
    userData.contains(TAINTS_FLAG),
    any(
      hasWrongShape(userData),
      all(
        kubeletGets(userData, TAINT, /[\w./=-]+:/, WRONG_EFFECT),
        not(userData.matches(/:(No|Pre)\w*(\$|["'\\]+\w)/)),
      ),
      all(userData.contains(", "), extraArgsHold(userData, TAINT, LIST_ITEM, /, +--/)),
      hasDuplicate(userData),
    ),
  );
}

/** Each value is `value:Effect`, or a list of them. */
export function bottlerocketTaintIsMalformed(userData: Text): Condition {
  const toValue = seq(/("[^"\n]*"|'[^'\n]*'|[\w-]+) *= */, optional(/\[(\s*"[^"\n]*",)*\s*/), HERE, /["']/);
  const wrongValue = either(/([A-Z]?[a-z\d][\w.-]*)?:?["']|[\w.-]*[=/]/, seq(/[\w.-]*:/, WRONG_EFFECT));
  return withTaintsTable(userData).matches(seq(bottlerocketEntry("node-taints"), toValue, wrongValue));
}

/** It is the only one, and no quote or backslash stands inside its list. */
export function isPlainTaintsFlag(userData: Text): Condition {
  const unclear = seq(TAINTS_FLAG, either(seq(/[\s\S]*/, TAINTS_FLAG), /=[\w./=:,-]+["'\\]+[\w./=:-]/));
  return not(any(userData.matches(unclear), isEncoded(userData))).named("is_plain_taints_flag");
}

export function nodeadmHasTaintsFlag(userData: Text): Condition {
  return all(userData.contains(TAINTS_FLAG), nodeadmFlagsHold(userData, HERE, TAINTS_FLAG, /[=\s"']/)).named(
    "nodeadm_has_taints_flag",
  );
}

/** The flag lists the taint, or holds something that is filled in later. */
export function nodeadmFlagMayKeepUnregistered(userData: Text): Condition {
  const taint = seq(UNREGISTERED_TAINT, /(=[\w.-]*)?:NoExecute/);
  const sameOrNextItem = /([= ]|["']?\r?\n *- +)["'\\]*[\w./=:,-]*/;
  return all(
    userData.contains(TAINTS_FLAG),
    nodeadmFlagsHold(userData, HERE, TAINTS_FLAG, sameOrNextItem, either(taint, FILLED_VALUE)),
  ).named("nodeadm_flag_may_keep_unregistered");
}
