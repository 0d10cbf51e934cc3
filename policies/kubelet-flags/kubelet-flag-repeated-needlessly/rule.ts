import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { repeatLosesSomething, repeatsIn } from "../../lib/kubelet/repeated-flags.ts";
import { anyUserData } from "../../resources/index.ts";

export default rule({
  id: "kubelet-flag-repeated-needlessly",
  severity: "info",
  summary: "An option given twice, the last time with all of the first",
  on: anyUserData,
  when: (userData) =>
    all(any(...repeatsIn(userData).map(({ isRepeated }) => isRepeated)), not(repeatLosesSomething(userData))),
  at: (userData) => userData,
  message:
    "Only the last --kubelet-extra-args or --register-with-taints counts, so a change to the earlier one will do nothing.",
  remedy: "Remove the earlier one.",
  details: `Nothing is lost today, because the last occurrence repeats what the earlier ones say.`,
  references: [
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260304/templates/al2/runtime/bootstrap.sh",
    "https://github.com/kubernetes/kubernetes/blob/046d201c45cebd19eb1fc4612426761c64802825/pkg/util/flag/flags.go",
  ],
});
