import { all, HERE, not, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import { AL2_PROGRAM, al2Programs } from "../../../karpenter/user-data/node/leftovers.ts";
import { plainlyRuns } from "../../lib/shell/plain-command.ts";
import { runs } from "../../lib/user-data/format-fit.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "al2023-runs-al2-program",
  severity: "warning",
  summary: "User data that runs a program of AL2 on AL2023",
  on: nodeClass,
  ...modelled((nodeClass, read) => {
    const { userData } = nodeClass;
    const portable = (): Condition =>
      all(
        plainlyRuns(userData, AL2_PROGRAM, seq(HERE, AL2_PROGRAM, /[ \t][^\n|\\]*/)),
        not(userData.matches(/(curl|wget|aws|>)[^\n]*max-pods-calculator/)),
      );
    return all(runs(nodeClass, "AL2023"), read(nodeClass, { portable, model: al2Programs }));
  }),
  at: ({ spec }) => spec.userData,
  message: "AL2023 does not have this program, so the command fails. A script with set -e stops here.",
  remedy: "Install packages with dnf. Set the pod limit in spec.kubelet.maxPods, or leave it to Karpenter.",
  details: `It reports \`amazon-linux-extras\` and \`/etc/eks/max-pods-calculator.sh\`. A call behind a condition is left alone, and so is one
whose failure the script handles.`,
  symptoms: ["amazon-linux-extras: command not found", "max-pods-calculator.sh: No such file or directory"],
  references: [
    "https://docs.aws.amazon.com/linux/al2023/ug/compare-with-al2.html",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/provisioners/install-worker.sh",
  ],
});
