// Patterns for values of --kubelet-extra-args that do not arrive as they were written.
import { all, any, either, HERE, not, oneOrMore, optional, seq, zeroOrMore } from "../../../codegen/dsl/index.ts";
import type { Condition, Fragment, Text } from "../../../codegen/dsl/index.ts";
import { EXTRA_ARGS_OPTION } from "../../../karpenter/user-data/node/bootstrap-sh.ts";
import { TYPOGRAPHY } from "../../../karpenter/user-data/node/call-faults.ts";
import { BRACED_NAME, BRACED_NAME_TO_FIRST_CLOSE, extraArgsHold, kubeletGets } from "../kubelet/arguments.ts";
import { extraArgsStartWith } from "./bootstrap-call.ts";
import { BLANK, OPEN_DOUBLE_QUOTE, WITHIN_WORD } from "./syntax.ts";

const IN_SINGLE_QUOTES = seq(WITHIN_WORD, "'", zeroOrMore(either(/[^'{]/, BRACED_NAME_TO_FIRST_CLOSE)), HERE);

/** Only in a real script: YAML would fold the lines of a `runcmd` item. */
function hasRawNewline(userData: Text): Condition {
  const inQuotes = seq(WITHIN_WORD, either(/'[^']*/, OPEN_DOUBLE_QUOTE), /[^\\\r'"]|\\"/);
  const newline = seq(HERE, /\r?\n[ \t]*[-"'$]/);
  return all(extraArgsStartWith(userData, either(inQuotes, /['"]/), newline), not(userData.contains("cmd:")));
}

function hasShellFault(userData: Text): Condition {
  const quotedTwice = seq(HERE, /('"|"\\"|"')--[^\s"'\\]+/, oneOrMore(BLANK), "--");
  const redirection = seq(/--[\w.,=%-]+/, HERE, /<\d/);
  // `$(NAME)` is a placeholder of Kustomize and others.
  const substitution = seq(IN_SINGLE_QUOTES, /\$\([a-z/]([\w/-]*\)|[\w./-]* )/);
  return extraArgsStartWith(userData, either(quotedTwice, redirection, substitution));
}

function hasSpaceAfterComma(userData: Text): Condition {
  const list = seq(/--[a-z]+(-[a-z]+){0,5}=/, oneOrMore(/-?/, either(/[\w./=:<%$,]/, BRACED_NAME)));
  const isUnquoted = userData.matches(seq(EXTRA_ARGS_OPTION, /[\s\\]+-[^\s"']*,\s/));
  return all(kubeletGets(userData, list, HERE, /,[ \t]/, zeroOrMore(BLANK), /\w[\w./-]*[=:<]/), not(isUnquoted));
}

function singleQuotesHold(userData: Text, name: string, variable: RegExp): Condition {
  return extraArgsStartWith(userData, seq(IN_SINGLE_QUOTES, variable)).named(name);
}

function hasQuotedVariable(userData: Text): Condition {
  return singleQuotesHold(userData, "extra_args_quote_variable", /\$[A-Za-z_]/);
}

/** The script sets the variable, so it is the shell's own and no placeholder. */
function setsQuotedVariable(userData: Text): Condition {
  const name = userData.capture(seq(/[\s\S]*?/, EXTRA_ARGS_OPTION, /[\s\\]+'[^'$]*\$\{?/), /\w/);
  // `NAME=${NAME}` takes a template's value.
  const assignment = (text: Fragment): Fragment => seq(/[\n;] */, optional("export "), text, /=["']?([^$"'{]|\$[^{])/);
  return userData.matchesWith(name, assignment).named("sets_quoted_variable");
}

export function extraArgsAreUnparsable(userData: Text): Condition {
  return any(
    all(userData.matches(TYPOGRAPHY), extraArgsHold(userData, HERE, TYPOGRAPHY)),
    hasRawNewline(userData),
    hasShellFault(userData),
    all(hasQuotedVariable(userData), setsQuotedVariable(userData)),
    hasSpaceAfterComma(userData),
  ).named("extra_args_are_unparsable");
}

/** Single quotes hold a variable that a template may or may not fill in first. */
export function hasDoubtfulVariable(userData: Text): Condition {
  const isBraced = singleQuotesHold(userData, "extra_args_quote_braced_variable", /\$\{\w+\}/);
  const [isPlain, isSet] = [hasQuotedVariable(userData), setsQuotedVariable(userData)];
  return any(all(isPlain, not(isSet)), all(isBraced, isSet, not(isPlain)));
}
