import { all, any, not, type Condition } from "../../../codegen/dsl/index.ts";
import type { NodeClass } from "../../resources/index.ts";
import { familyIs } from "../node-class/ami-family.ts";
import { mayHideTaints, registersUnregisteredTaint } from "../taints/registered.ts";
import { isCustomWithFittingUserData } from "./format-fit.ts";
import { hasContent } from "./formats.ts";
import type { Read } from "./model.ts";
import { isEncoded } from "./opaque.ts";
import * as join from "../../../karpenter/user-data/node/join.ts";

export function isCustomWithoutUserData(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass.spec;
  return all(familyIs(nodeClass, "Custom"), any(userData.isAbsent(), userData.matches(/^\s*$/)));
}

/** The user data does not show the taint. With `isHidden` a part of it cannot be read, and otherwise all of it can. */
export function isCustomWithoutUnregisteredTaint(nodeClass: NodeClass, read: Read, isHidden = false): Condition {
  const { userData } = nodeClass;
  const mayHide = mayHideTaints(userData);
  return all(
    isCustomWithFittingUserData(nodeClass),
    hasContent(userData),
    read(nodeClass, {
      portable: () =>
        all(
          not(registersUnregisteredTaint(userData)),
          isHidden ? all(mayHide, not(isEncoded(userData))) : not(mayHide),
        ),
      model: (node) => !join.registersTaint(node) && join.mayHideTaints(node) === isHidden,
      needsKubelet: true,
    }),
  ).named(isHidden ? "is_custom_with_hidden_taints" : "is_custom_without_unregistered_taint");
}
