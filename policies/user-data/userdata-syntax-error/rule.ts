import { all, either, HERE, not, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import { openingOf } from "../../../codegen/ir/placeholders.ts";
import { maskedForShell } from "../../../karpenter/user-data/masked.ts";
import { Traced } from "../../../karpenter/user-data/traced.ts";
import { COMMAND_START } from "../../lib/shell/syntax.ts";
import { readsMime } from "../../lib/user-data/format-fit.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

const STOPS = "The commands from here on are not run.";

/** Blanks before or after the word that is to close a here-document, and no line that does close it. */
const UNCLOSED = seq(
  COMMAND_START,
  /cat [^\n<'"#]*/,
  HERE,
  /<< ?['"]?EOF['"]?[^\n<]*\n([^E\n][^\n]*\n|\n)* +EOF\r?(\n|$)/,
);

/** A template may supply what is missing, so only text without placeholders is judged. */
const syntaxErrors: Find = ({ effects, launch: { userData }, mask }) =>
  maskedForShell(new Traced(userData), mask).text === userData &&
  !/\$\{[^}]*[.(]|<<\w+>>/.test(userData) &&
  effects.syntaxErrors.map(({ message, offset }) => ({ message: `This is not valid: ${message}. ${STOPS}`, offset }));

export default rule({
  id: "userdata-syntax-error",
  severity: "warning",
  summary: "A script or cloud-config with a syntax error",
  on: nodeClass,
  ...modelled((nodeClass, read) => {
    const { userData } = nodeClass;
    const portable = (): Condition =>
      all(
        userData.matches(/\n +EOF/),
        not(userData.matches(either(/\nEOF/, openingOf("action", "terraform", "capitals"), /<[A-Z]\w*>/))),
        userData.matches(UNCLOSED),
      );
    return all(readsMime(nodeClass), read(nodeClass, { portable, model: syntaxErrors }));
  }),
  at: ({ spec }) => spec.userData,
  message: `The script has a syntax error, such as a here-document that no line closes. ${STOPS}`,
  remedy: "Close each quote, block and here-document. The word that closes a here-document must start its line.",
  details: `The checker parses each shell script, and each cloud-config with its \`runcmd\` and \`bootcmd\`. The policies find only an indented \`EOF\`.
It is a warning because the parser is not the node's own shell.`,
  symptoms: [
    "delimited by end-of-file",
    "unexpected EOF while looking for matching",
    "syntax error near unexpected token",
    "Failed to shellify",
  ],
  references: ["https://github.com/canonical/cloud-init/blob/22.2.2/cloudinit/util.py"],
});
