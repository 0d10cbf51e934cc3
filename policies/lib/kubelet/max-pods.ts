import { seq, type Condition, type PatternLike } from "../../../codegen/dsl/index.ts";
import type { NodeClass } from "../../resources/index.ts";

/** The number after the first uncommented `name` in the user data is that of `spec.kubelet.maxPods`. */
export function agreesWithKubelet({ userData, spec }: NodeClass, name: PatternLike): Condition {
  return userData
    .capture(seq(/([\s\S]*?\n)??[^\n#]*?/, name), /\d/)
    .asInteger()
    .equals(spec.kubelet.maxPods);
}
