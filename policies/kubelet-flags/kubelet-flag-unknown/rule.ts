import { all, any, either, HERE, not, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { didYouMean } from "../../../codegen/model/spelling.ts";
import { isRemoved } from "../../../karpenter/user-data/kubelet/flags.ts";
import { FOREIGN_FLAGS, unknownFlags } from "../../../karpenter/user-data/node/faults.ts";
import { kubeletGets } from "../../lib/kubelet/arguments.ts";
import { callIsConditional } from "../../lib/shell/bootstrap-call.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

/** Of the removed flags, those that user data often has. A pattern for all would be too long for CEL. */
const OFTEN_LEFT =
  `allow-privileged network-plugin cni-bin-dir cni-conf-dir docker-endpoint image-pull-progress-deadline logtostderr
  alsologtostderr log-dir log-file container-runtime cloud-config pod-infra-container-image`.split(/\s+/);

function hasFlag(userData: Text, names: readonly string[]): Condition {
  return kubeletGets(userData, HERE, "--", either(...names), /[=\s"']|$/);
}

export default rule({
  id: "kubelet-flag-unknown",
  severity: "error",
  summary: "A flag that the kubelet does not have",
  on: userDataOwner,
  ...modelled((owner, read, cluster) => {
    const { userData } = owner;
    const gone = OFTEN_LEFT.filter((name) => isRemoved(name, cluster));
    const isGone = gone.length > 0 && all(hasFlag(userData, gone), not(callIsConditional(userData)));
    return read(owner, {
      portable: () => any(hasFlag(userData, FOREIGN_FLAGS), isGone),
      model: (node) => unknownFlags(node, didYouMean),
    });
  }),
  at: ({ spec }) => spec.userData,
  message:
    "The kubelet does not have this flag, or no longer has it. The kubelet exits, and the node never joins the cluster.",
  remedy: "Remove the flag, or correct its name. Options of bootstrap.sh go outside --kubelet-extra-args.",
  details: `The checker knows every flag up to Kubernetes 1.37, and the policies know the common slips. A setting of the configuration file
does not always have a flag of the same name.

Without \`--kubernetes-version\`, only flags that were gone by 1.27 count as removed. A removed flag behind a condition is left alone.`,
  symptoms: ["failed to parse kubelet flag: unknown flag"],
  references: [
    "https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/",
    "https://kubernetes.io/blog/2023/03/17/upcoming-changes-in-kubernetes-v1-27/",
  ],
});
