import { rule } from "../../../codegen/dsl/index.ts";
import { extraArgsAreUnparsable } from "../../lib/shell/extra-args-faults.ts";
import { anyUserData } from "../../resources/index.ts";

export default rule({
  id: "kubelet-extra-args-unparsable",
  severity: "error",
  summary: "Kubelet arguments that systemd or the kubelet cannot read",
  on: anyUserData,
  when: extraArgsAreUnparsable,
  at: (userData) => userData,
  message: "These kubelet arguments do not arrive as written: the kubelet exits, or starts with none of them.",
  remedy: "Write them on one line in one pair of straight double quotes, with no space after a comma.",
  details: `\`bootstrap.sh\` copies the value into a systemd unit, and systemd splits it at its spaces.

| In the value | Result |
|---|---|
| A newline with no backslash before it | systemd drops the whole value |
| Curly quotes or a long dash | The kubelet exits |
| A second pair of quotes around several flags | They arrive as one argument |
| A space after a comma, also in nodeadm's \`flags\` and on Windows | The rest of the list is a stray argument |
| \`$(command)\`, or a \`$NAME\` that the script sets, in single quotes | It is never expanded |
| \`<\` outside quotes | The shell takes it for a redirection |

\`\${…}\` and \`{{…}}\` are left alone, since a template may fill them in.`,
  symptoms: ["Invalid syntax, ignoring", "unknown command", "invalid node labels"],
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh"],
});
