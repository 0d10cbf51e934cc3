import { choose, text, type Text } from "../../../codegen/dsl/index.ts";
import { AUTO_MODE_GROUP, label } from "../../../karpenter/scheduling/labels.ts";
import type { NodePool } from "../../resources/index.ts";
import { isAutoModePool, isAwsPool } from "../requirements/providers.ts";

/** The label's key with the AWS provider, and in Auto Mode. */
export function instanceKeys(name: string): [aws: string, autoMode: string] {
  return [label(name), `${AUTO_MODE_GROUP}/instance-${name}`];
}

/** The one of those that this pool's provider reads. Absent with other providers. */
export function instanceKey(pool: NodePool, name: string): Text {
  const [aws, autoMode] = instanceKeys(name);
  return choose(isAwsPool(pool), text(aws), text(autoMode).onlyIf(isAutoModePool(pool))).named(`${name}_key`);
}
