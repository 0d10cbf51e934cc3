import { all, any, not, type Condition } from "../../../codegen/dsl/index.ts";
import { USER_DATA_LIMIT, type NodeClass } from "../../resources/index.ts";
import { familyIs } from "../node-class/ami-family.ts";

/** Beyond this, comments are not counted: the search would near CEL's cost limit. */
const MOST_BYTES_SEARCHED = 4 * USER_DATA_LIMIT;

/** Karpenter writes Bottlerocket's TOML anew, which sheds its comments. */
export function isTooLarge(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass.spec;
  const bytes = userData.byteLength();
  const comments = userData.findAll(/#[^\n]*\n?/).sum((comment) => comment.byteLength());
  return all(
    bytes.greaterThan(USER_DATA_LIMIT),
    any(
      not(familyIs(nodeClass, "Bottlerocket")),
      bytes.greaterThan(MOST_BYTES_SEARCHED),
      bytes.minus(comments).greaterThan(USER_DATA_LIMIT),
    ),
  );
}
