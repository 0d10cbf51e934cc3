import { all, not, only, rule } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { holdsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { isAwsPool } from "../../lib/requirements/providers.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

/** The domains of the labels that instance types have. */
const WELL_KNOWN = /^[^/]*(?:kubernetes\.io|karpenter\.sh|k8s\.aws|aws\.com|nvidia\.com)\//;

export default rule({
  id: "min-values-on-custom-label",
  severity: "error",
  summary: "A minValues on a label of your own",
  versions: releasesWith("minValues"),
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: (pool) =>
    all(
      isAwsPool(pool),
      pool.requirements.some(({ key, minValues }) =>
        all(minValues.greaterThan(0), key.isPresent(), not(key.matches(WELL_KNOWN)), not(holdsPlaceholder(key))).at(
          minValues,
        ),
      ),
    ),
  message:
    "minValues counts the values that instance types have, and they have none for a label of your own. The NodePool launches no nodes.",
  remedy:
    "Remove minValues from this requirement. To spread pods over the label's values, use a topology spread constraint.",
  details: `A controller that runs with the \`BestEffort\` policy for \`minValues\` (from Karpenter 1.6) relaxes the number instead;
lower this rule's severity there.`,
  symptoms: ["minValues requirement is not met"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/cloudprovider/types.go"],
});
