import { all, any, only, rule } from "../../../codegen/dsl/index.ts";
import { AUTO_MODE_GROUP, INSTANCE_TYPE_KEYS } from "../../../karpenter/scheduling/labels.ts";
import { isAutoModePool } from "../../lib/requirements/providers.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

const TOO_SMALL = [
  [INSTANCE_TYPE_KEYS, /\.(?:nano|micro|small)$/],
  [[`${AUTO_MODE_GROUP}/instance-size`], /^(?:nano|micro|small)$/],
  [[`${AUTO_MODE_GROUP}/instance-cpu`], /^1$/],
] as const;

export default rule({
  id: "auto-mode-instances-too-small",
  severity: "warning",
  summary: "An Auto Mode NodePool that allows only sizes too small for Auto Mode",
  on: only(nodePool, nodePoolV1),
  when: (pool) =>
    all(
      isAutoModePool(pool),
      pool.requirements.some(({ key, operator, values }) =>
        all(
          operator.equals("In"),
          values.hasMembers(),
          any(
            ...TOO_SMALL.map(([keys, pattern]) =>
              all(
                key.isOneOf(keys),
                values.every((value) => value.matches(pattern)),
              ),
            ),
          ),
        ).at(values),
      ),
    ),
  message:
    "EKS Auto Mode does not launch nano, micro or small instances, or any with one CPU. This NodePool allows nothing else, so it launches no nodes.",
  remedy: "Allow instances of size medium or larger, with at least two CPUs.",
  details: `The pool still reports that it is ready. This is a limit of the service, which AWS may lift, so the rule only warns.`,
  references: ["https://docs.aws.amazon.com/eks/latest/userguide/automode-learn-instances.html"],
});
