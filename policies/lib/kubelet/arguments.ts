// The places where user data gives the kubelet its command line, and the lists that its flags take.
import { all, any, either, oneOrMore, optional, seq, zeroOrMore } from "../../../codegen/dsl/index.ts";
import type { Condition, Fragment, PatternLike, Text } from "../../../codegen/dsl/index.ts";
import { LINE_START } from "../patterns/lines.ts";
import { extraArgsStartWith } from "../shell/bootstrap-call.ts";
import { ANYWHERE_IN_WORD } from "../shell/syntax.ts";
import { nodeConfigHas } from "../user-data/node-config.ts";

export const TAINTS_FLAG = "--register-with-taints";

/** The braces of `${name}` or `{{name}}`. Anything more in them is an expression, whose commas and blanks are its own. */
export const BRACED_NAME = /\{+[\w.]+\}+/;

/** For a repeat whose other options match `}`, where the further braces must have only one way to match. */
export const BRACED_NAME_TO_FIRST_CLOSE = /\{+[\w.]+\}/;

/** Any quotes, of the shell or escaped for the next reader. */
const QUOTES = /(\\?["'])*/;

/** The argument or the list item is over: nothing is joined on after its quotes. */
export const ITEM_END = seq(QUOTES, /[\t\r\n,;)\]]| +[^ +]|\\\r?\n |$/);

export const LIST_ITEM = oneOrMore(/-?/, either(/[\w./=:$]/, BRACED_NAME));

/** From a flag to the start of any item of its list. */
export function itemOf(flag: string): Fragment {
  return seq(flag, /[= ]/, QUOTES, zeroOrMore(LIST_ITEM, ","));
}

const BLOCK_LIST = /[ \t\r]*(#.*)?\n([ \t]*(- .*|#.*|\r)?\n)*?[ \t]*- ([^\n#{(]*[ "'])?/;
const FLOW_LIST = /\s*\[(([^[\]"'#]|"[^"]*"|'[^']*'|#.*\n)*[\s,])?("([^"]* )?|'([^']* )?)?/;

/** From the colon after a YAML key to the start of an item of its list, or of a word in one. */
export const IN_YAML_LIST = either(BLOCK_LIST, FLOW_LIST);

/** The argument of Windows' bootstrap script, or the variable that it is customarily given. */
const IN_NAMED_STRING = seq(
  LINE_START,
  /[ \t]*(((<powershell> *)?[&.-][^\n#]*)?-KubeletExtraArgs[ :]+|(\[string\])?\$KubeletExtraArgs *= *)/,
  /'[^'\n]*|"[^"`\n]*/,
);

export function nodeadmFlagsHold(userData: Text, ...parts: PatternLike[]): Condition {
  return nodeConfigHas(userData, ["kubelet", "flags"], IN_YAML_LIST, ...parts);
}

export function extraArgsHold(userData: Text, ...parts: PatternLike[]): Condition {
  return extraArgsStartWith(userData, ANYWHERE_IN_WORD, ...parts);
}

function namedStringHolds(userData: Text, ...parts: PatternLike[]): Condition {
  return userData
    .onlyIf(userData.contains("KubeletExtraArgs"))
    .named("text_with_named_arguments")
    .matches(seq(IN_NAMED_STRING, ...parts));
}

/** The kubelet's command line holds the pattern, in any format. Finding it anywhere at all is far cheaper, so comes first. */
export function kubeletGets(userData: Text, ...parts: PatternLike[]): Condition {
  return all(
    userData.matches(seq(/[\s"']/, ...parts)),
    any(extraArgsHold(userData, ...parts), nodeadmFlagsHold(userData, ...parts), namedStringHolds(userData, ...parts)),
  );
}

/** Up to the key of an entry of a table under Bottlerocket's `settings.kubernetes`: under its header, dotted or inline. */
export function bottlerocketEntry(table: string): Fragment {
  const underHeader = seq(/\[ *settings\.kubernetes\."?/, table, /"? *\].*\n([ \t]*([^[ \t\n].*)?\n)*?[ \t]*/);
  const dottedOrInline = seq(optional(/(settings\.)?kubernetes\./), table, /\.| *= *\{([^\n}]*,)? */);
  return seq(LINE_START, /[ \t]*/, either(underHeader, dottedOrInline));
}
