// The export `karplint/shell`: the patterns with which users' rules find a command in user data.
export {
  COMMAND_END,
  COMMAND_START,
  GAP,
  literalWord,
  mayQuoteCommand,
  WORD,
  WORDS,
} from "../../policies/lib/shell/syntax.ts";
