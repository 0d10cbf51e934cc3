import { all, either, HERE, not, rule, seq } from "../../../codegen/dsl/index.ts";
import { extraArgsStartWith } from "../../lib/shell/bootstrap-call.ts";
import { extraArgsAreUnparsable } from "../../lib/shell/extra-args-faults.ts";
import { OPEN_DOUBLE_QUOTE, WITHIN_WORD } from "../../lib/shell/syntax.ts";
import { anyUserData } from "../../resources/index.ts";

const INNER_SINGLE_QUOTE = seq(WITHIN_WORD, either(seq(OPEN_DOUBLE_QUOTE, /[= ]/), '"'), HERE, /'[\w$-]/);

export default rule({
  id: "kubelet-extra-args-single-quote",
  severity: "warning",
  summary: "A single quote inside the value of --kubelet-extra-args",
  on: anyUserData,
  when: (userData) => all(extraArgsStartWith(userData, INNER_SINGLE_QUOTE), not(extraArgsAreUnparsable(userData))),
  at: (userData) => userData,
  message:
    "bootstrap.sh writes this value between single quotes, so a single quote in it can make an old systemd drop every flag.",
  remedy: "Remove the inner quotes: the flags need none.",
  details: `systemd 252 joins the quoted pieces, and the flags arrive. By its source, the parser of older releases, such as AL2's, refuses the line.`,
  symptoms: ["Trailing garbage, ignoring"],
  references: ["https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh"],
});
