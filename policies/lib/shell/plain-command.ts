import { all, any, not, seq, type Condition, type PatternLike, type Text } from "../../../codegen/dsl/index.ts";
import { isNotPlainShell } from "../user-data/opaque.ts";
import { mayBeSkipped } from "./control.ts";
import { COMMAND_START } from "./syntax.ts";

/** The command ends its line and runs whatever happens, in a script with no here-document. It holds `word`. */
export function plainlyRuns(userData: Text, word: PatternLike, command: PatternLike): Condition {
  return all(
    userData.matches(word),
    not(any(userData.contains("<<"), isNotPlainShell(userData))),
    userData.matches(seq(COMMAND_START, command, /\n|$/)),
    not(any(mayBeSkipped(userData, word), userData.matches(seq(/\b(if|elif|until|while) [^\n]*/, word)))),
  );
}
