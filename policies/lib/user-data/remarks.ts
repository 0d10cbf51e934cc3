// Says where the model could not follow user data, so that a clean report does not pass for a full one.
import type { Cluster } from "../../../codegen/dsl/index.ts";
import type { DataMap } from "../../../codegen/ir/data.ts";
import { isAmong } from "../../../codegen/ir/nodes.ts";
import type { Problem } from "../../../karpenter/problem.ts";
import { remarksOn } from "../../../karpenter/user-data/node/remarks.ts";
import { userDataOwner } from "../../resources/index.ts";
import { tester } from "../objects/reading.ts";
import { bootOf } from "./model.ts";

const holdsUserData = tester(userDataOwner, ({ userData }) => userData.isPresent());

export function remarksOnUserData(object: DataMap, cluster: Cluster): Problem[] {
  return isAmong(userDataOwner.types, object) && holdsUserData(object) ? remarksOn(bootOf(object, cluster)) : [];
}
