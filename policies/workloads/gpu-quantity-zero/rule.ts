import { all, any, rule, type Condition, type Dictionary, type IntOrString } from "../../../codegen/dsl/index.ts";
import { scheduledWorkload } from "../../resources/index.ts";

/** The API server refuses a request for GPUs without an equal limit, so the limits tell all. */
function asksForNone(amounts: Dictionary<IntOrString>): Condition {
  return amounts.some((name, amount) => all(name.endsWith("/gpu"), any(amount.equals(0), amount.equals("0"))));
}

export default rule({
  id: "gpu-quantity-zero",
  severity: "info",
  summary: "A container that asks for zero GPUs",
  on: scheduledWorkload,
  when: ({ podSpec }) =>
    any(
      ...[podSpec.containers, podSpec.initContainers].map((containers) =>
        containers.some(({ resources: { limits } }) => asksForNone(limits).at(limits)),
      ),
    ),
  message:
    "Even a request for 0 GPUs can give the pod a toleration for the taint of GPU nodes. It may then be scheduled on one.",
  remedy: "Remove the GPU key from requests and limits.",
  details: `Where the \`ExtendedResourceToleration\` admission plugin runs, a pod gets a toleration for each extended resource
that it names, whatever the quantity. A pool that is tainted with the resource's name then no longer keeps the pod
out.`,
  references: [
    "https://github.com/kubernetes/kubernetes/blob/008b3652959ca58af8be3fb5b6ecfe9ae7638282/plugin/pkg/admission/extendedresourcetoleration/admission.go",
  ],
});
