import { either, HERE, rule, seq } from "../../../codegen/dsl/index.ts";
import { innerSingleQuotes } from "../../../karpenter/user-data/node/call-faults.ts";
import { at, unparsableArguments } from "../../../karpenter/user-data/node/faults.ts";
import { extraArgsStartWith } from "../../lib/shell/bootstrap-call.ts";
import { extraArgsAreUnparsable } from "../../lib/shell/extra-args-faults.ts";
import { OPEN_DOUBLE_QUOTE, WITHIN_WORD } from "../../lib/shell/syntax.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";
import fix from "./fix.ts";

const INNER_SINGLE_QUOTE = seq(WITHIN_WORD, either(seq(OPEN_DOUBLE_QUOTE, /[= ]/), '"'), HERE, /'[\w$-]/);

export default rule({
  id: "kubelet-extra-args-unparsable",
  summary: "Kubelet arguments that systemd or the kubelet cannot read",
  on: userDataOwner,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((owner, read) =>
        read(owner, { portable: () => extraArgsAreUnparsable(owner.userData), model: unparsableArguments }),
      ),
      message:
        "The kubelet does not receive these arguments as you wrote them. It exits, or it starts without any of them.",
      symptoms: ["Invalid syntax, ignoring", "unknown command", "invalid node labels"],
    },
    {
      id: "kubelet-extra-args-single-quote",
      severity: "warning",
      ...modelled((owner, read) =>
        read(owner, {
          portable: () => extraArgsStartWith(owner.userData, INNER_SINGLE_QUOTE),
          model: ({ calls, mask }) => at(calls.flatMap((call) => innerSingleQuotes(call, mask))),
        }),
      ),
      message:
        "This value contains a single quote. bootstrap.sh puts it between single quotes too, so an old systemd can drop all the flags.",
      symptoms: ["Trailing garbage, ignoring"],
    },
  ],
  remedy:
    "Write the flags on one line, inside one pair of straight double quotes. Use no other quotes, and no space after a comma.",
  fix,
  details: `\`bootstrap.sh\` copies the value into a systemd unit, and systemd splits it at its spaces.

| In the value | Result |
|---|---|
| A newline with no backslash before it | systemd drops the whole value |
| Curly quotes or a long dash | The kubelet exits |
| A second pair of quotes around several flags | They arrive as one argument |
| A space after a comma, also in nodeadm's \`flags\` and on Windows | The rest of the list is a stray argument, on which the kubelet exits |
| A value after a flag for true or false, with no \`=\` | The same |
| \`$(command)\`, or a \`$NAME\` that the script sets, in single quotes | It is never expanded |
| \`<\` outside quotes | The shell takes it for a redirection |

\`\${…}\` and \`{{…}}\` are left alone, since a template may fill them in.

A single quote inside the value is a warning. systemd 252 joins the quoted pieces, and the flags arrive. By its source, the parser of older releases, such as AL2's, refuses the line.`,
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh"],
});
