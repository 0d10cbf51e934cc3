import { minutes, seconds, variant, type Resource, type Text } from "../../../codegen/dsl/index.ts";
import { nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

/** How long Karpenter waits for a node to register. */
export const NODE_STARTUP_ALLOWANCE = minutes(15);

/** What a pod has to shut down in, unless it sets `terminationGracePeriodSeconds`. */
export const DEFAULT_POD_GRACE = seconds(30);

export function expireAfterOf(resource: Resource): Text {
  return resource.select(
    "expire_after",
    variant([nodePoolV1], ({ spec }) => spec.template.spec.expireAfter),
    variant([nodePoolV1beta1], ({ spec }) => spec.disruption.expireAfter),
  );
}
