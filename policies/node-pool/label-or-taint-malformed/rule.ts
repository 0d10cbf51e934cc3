import { all, any, not, only, rule, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { awsLabelsOf, NODE_CLASS_LABEL } from "../../../karpenter/scheduling/labels.ts";
import { holdsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { isAwsPool } from "../../lib/requirements/providers.ts";
import { LABEL_VALUE, QUALIFIED_NAME } from "../../resources/formats.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

/** A name or a value has at most 63 characters, and the domain before a name 253. */
const TOO_LONG = /(^|\/)[^/]{64,}$|^[^/]{254}/;

function isTooLong(text: Text): Condition {
  return all(text.matches(TOO_LONG), not(holdsPlaceholder(text))).at(text);
}

function lacksForm(text: Text, form: RegExp): Condition {
  return any(all(text.matches(/^/), not(text.matches(form)), not(holdsPlaceholder(text))), isTooLong(text));
}

export default rule({
  id: "label-or-taint-malformed",
  severity: "error",
  summary: "A label, requirement or taint that the CRD accepts and the controller refuses",
  versions: releasesWith("v1Api"),
  on: only(nodePool, nodePoolV1),
  when: (pool, cluster) => {
    const isReserved = (key: Text): Condition =>
      all(awsLabelsOf(cluster).includes(NODE_CLASS_LABEL), key.equals(NODE_CLASS_LABEL), isAwsPool(pool)).at(key);
    return any(
      pool.nodeLabels.some((key, value) => any(lacksForm(key, QUALIFIED_NAME.pattern), isReserved(key)).at(value)),
      pool.requirements.some(({ key, values }) =>
        any(
          isTooLong(key),
          isReserved(key),
          values.some((value) => lacksForm(value, LABEL_VALUE.pattern).at(value)),
        ),
      ),
      ...[pool.taints, pool.startupTaints].map((list) =>
        list.some(({ key, value }) => any(isTooLong(key), isTooLong(value))),
      ),
    );
  },
  message:
    "Karpenter does not allow this label or taint. The API server accepts it, but Karpenter refuses the NodePool and launches no node from it.",
  remedy:
    "Use at most 63 letters, digits, -, _ and ., and list each value by itself: there are no wildcards. Remove karpenter.k8s.aws/ec2nodeclass.",
  details: `The CRD does not check the values of a requirement, the keys of the template's labels, or the length of a name. The controller
does, and sets \`ValidationSucceeded\` to \`False\`. One such value stops the whole pool, even beside good ones.

The CRD also takes the key \`karpenter.k8s.aws/ec2nodeclass\`, which the controller keeps for itself.`,
  symptoms: ["NodePoolValidationFailed"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodeclaim_validation.go"],
});
