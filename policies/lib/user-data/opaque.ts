import { any, either, seq, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { uncommented } from "../patterns/lines.ts";
import { TEMPLATE_OPENING } from "../patterns/placeholders.ts";

/** Tools that fetch, unpack or apply what the user data itself does not show. */
const INDIRECTION = either(
  /\|[ \t]*(sudo( +-\w+)* +)?(\/[a-z/]+\/)?(ba|z)?sh\b|[\s/;&|(](ba)?sh( +-\w+)* +["']?[$<`]/,
  /base64 +(-\w*[dD]|--decode)|\b(gunzip|zcat|eval|nodeup|cfn-init|ansible|chef-|puppet|salt-call)/,
  /[Ee]ncoding: *["']?(base64|b64|gz)|;base64,|x-include-url|bootstrap-containers|--config-source|nodeadm init +-c/,
  /"ignition"|\b(Invoke-Expression|iex)\b/,
);

/** A program that is not part of the system, or a line that a template will fill in. */
const FOREIGN_COMMAND = seq(
  /(^|\n|[;&])[ \t]*(- +|then +|do +)?(sudo( +-\w+)* +|exec +|nohup +)*/,
  either(
    seq(
      /((\/[a-z/]+\/)?(bash|sh|python3?|source|\.)( +-\w+)* +)?["']?/,
      /\.\/|\/(opt|usr\/local|tmp|root|home|var|srv)\//,
    ),
    /(\/[a-z/]+\/)?(bash|sh|python3?|source|\.)( +-\w+)* +["']?[\w$]/,
    /["']?\$/,
    TEMPLATE_OPENING,
  ),
);

const WHOLLY_ENCODED = /^\s*(#include|[A-Za-z\d+/]{24}[A-Za-z\d+/=\s]*$)/;

/** It runs or holds something that we cannot read, so what it seems to lack may be there. */
export function isOpaque(userData: Text): Condition {
  return any(
    userData.matches(WHOLLY_ENCODED),
    userData.matches(uncommented(INDIRECTION)).named("runs_code_from_elsewhere"),
    userData.matches(FOREIGN_COMMAND).named("runs_unknown_command"),
  ).named("user_data_is_opaque", "The user data runs or holds something that cannot be read here.");
}
