import { all, any, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { malformedTaints } from "../../../karpenter/user-data/node/faults.ts";
import { bottlerocketTaintIsMalformed, taintsFlagIsMalformed } from "../../lib/kubelet/taints.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "kubelet-taint-malformed",
  severity: "error",
  summary: "A taint that the kubelet cannot parse",
  on: userDataOwner,
  ...modelled((owner, read) => {
    // Under its own family, Karpenter discards Bottlerocket's taints.
    const portable = (): Condition =>
      any(
        taintsFlagIsMalformed(owner.userData),
        all(not(familyIs(owner, "Bottlerocket")), bottlerocketTaintIsMalformed(owner.userData)),
      );
    return read(owner, { portable, model: malformedTaints });
  }),
  at: ({ spec }) => spec.userData,
  message: "The kubelet cannot parse this list of taints. It exits, and the node never joins the cluster.",
  remedy:
    'Write each taint once, as key=value:Effect (in Bottlerocket, "value:Effect"). The effect is NoSchedule, PreferNoSchedule or NoExecute.',
  details: `It reports a missing or misspelt effect, a second colon, a slash or a second \`=\` in the value, an empty item such as a trailing comma,
and a key and effect that repeat an earlier taint. The value may be empty or left out. What an unknown variable supplies is left alone.`,
  symptoms: ["invalid taint spec", "invalid taint effect", "duplicated taints with the same key and effect"],
  references: [
    "https://github.com/kubernetes/kubernetes/blob/046d201c45cebd19eb1fc4612426761c64802825/pkg/util/flag/flags.go",
    "https://github.com/kubernetes/kubernetes/blob/0138a19faba9a5c5379bcd8ba328cdd7cf139086/pkg/util/taints/taints.go",
  ],
});
