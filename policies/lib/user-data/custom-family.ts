import { all, any, not, type Condition } from "../../../codegen/dsl/index.ts";
import type { NodeClass } from "../../resources/index.ts";
import { familyIs, imageIsStock } from "../node-class/ami-family.ts";
import { showsJoinStep } from "./cluster-join.ts";
import { isCustomWithFittingUserData } from "./format-fit.ts";
import { mayHideTaints, showsNoUnregisteredTaint } from "../taints/registered.ts";

export function isCustomWithoutUserData(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass.spec;
  return all(familyIs(nodeClass, "Custom"), any(userData.isAbsent(), userData.matches(/^\s*$/)));
}

/** The user data can be read in full, and does not register the taint. */
export function isCustomWithoutUnregisteredTaint(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass;
  return all(
    isCustomWithFittingUserData(nodeClass),
    showsNoUnregisteredTaint(userData),
    not(mayHideTaints(userData)),
  ).named("is_custom_without_unregistered_taint");
}

/** Nothing but the user data can be what starts the kubelet. */
export function userDataDoesTheJoin(nodeClass: NodeClass): Condition {
  return any(imageIsStock(nodeClass), showsJoinStep(nodeClass.userData));
}
