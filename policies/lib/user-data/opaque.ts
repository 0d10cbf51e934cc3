import { any, either, seq, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { OTHER_INTERPRETER } from "../../../karpenter/user-data/formats.ts";
import { INDIRECT_TOOL, OWN_FOLDER } from "../../../karpenter/user-data/node/limits.ts";
import { uncommented } from "../patterns/lines.ts";
import { TEMPLATE_OPENING } from "../patterns/placeholders.ts";

/** Tools that fetch, unpack or apply what the user data itself does not show. */
const INDIRECTION = either(
  /\|[ \t]*(sudo( +-\w+)* +)?(\/[a-z/]+\/)?(ba|z)?sh\b|[\s/;&|(](ba)?sh( +-\w+)* +["']?[$<`]/,
  /base64 +(-\w*[dD]|--decode)/,
  seq(/\b/, INDIRECT_TOOL),
  /[Ee]ncoding: *["']?(base64|b64|gz)|;base64,|x-include-url|bootstrap-containers|--config-source|nodeadm init +-c/,
  /"ignition"|\b(Invoke-Expression|iex)\b/,
);

/** A program that is not part of the system, or a line that a template will fill in. */
const FOREIGN_COMMAND = seq(
  /(^|\n|[;&])[ \t]*(- +|then +|do +)?(sudo( +-\w+)* +|exec +|nohup +)*/,
  either(
    seq(/((\/[a-z/]+\/)?(bash|sh|python3?|source|\.)( +-\w+)* +)?["']?/, OWN_FOLDER),
    /(\/[a-z/]+\/)?(bash|sh|python3?|source|\.)( +-\w+)* +["']?[\w$]/,
    /["']?\$|[\w/.]+[\\"'][\w/.]/,
    TEMPLATE_OPENING,
  ),
);

/** All of it, or a part, which nodeadm decodes with no header to say so. */
const ENCODED = /^\s*(#include|[A-Za-z\d+/]{24}[A-Za-z\d+/=\s]*$)|\n\r?\n[A-Za-z\d+/]{40}|quoted-printable/;

export function isEncoded(userData: Text): Condition {
  return userData.matches(ENCODED).named("user_data_is_encoded");
}

/** Some of it reads as commands, but is another language's or must be decoded first. */
export function isNotPlainShell(userData: Text): Condition {
  return userData.matches(either(OTHER_INTERPRETER, "quoted-printable")).named("is_not_plain_shell");
}

/** It runs or holds something that we cannot read, so what it seems to lack may be there. */
export function isOpaque(userData: Text): Condition {
  return any(
    isEncoded(userData),
    userData.matches(OTHER_INTERPRETER),
    userData.matches(uncommented(INDIRECTION)).named("runs_code_from_elsewhere"),
    userData.matches(FOREIGN_COMMAND).named("runs_unknown_command"),
  ).named("user_data_is_opaque", "The user data runs or holds something that cannot be read here.");
}
