// What every admission target leaves alone, so that no policy can wedge a cluster. Each language prints it in its own way.
//
// - A deletion, and any update of an object that is being deleted.
// - An update that changes none of the `watched` fields.
// - Where `forgivesOldFault`, an update of an object that had the fault already.
// - An object of the `controlledKinds` that has a controller, and the mirror of a static Pod.
import type { CompiledRule } from "../../ir/rule.ts";
import { conditionOf, servedTypes } from "../target.ts";
import { fieldsRead, outermost, type FieldPath } from "./reads.ts";

export interface Guard {
  readonly watched: readonly FieldPath[];
  readonly forgivesOldFault: boolean;
  readonly controlledKinds: readonly string[];
}

/** The kubelet puts it on the Pod that stands for a static one. */
export const MIRROR_ANNOTATION = "kubernetes.io/config.mirror";

/** Their fault is their owner's, and nobody reads the refusal that a controller gets. */
const CONTROLLED_KINDS = ["Pod", "ReplicaSet", "Job"];

const IMMUTABLE = ["apiVersion", "kind", "metadata.name", "metadata.namespace"];

export function guardOf(rule: CompiledRule): Guard {
  const types = servedTypes(rule);
  const read = fieldsRead(conditionOf(rule))
    .flatMap((path): FieldPath[] => (path.length > 0 ? [path] : [["metadata"], ["spec"]]))
    .filter((path) => !IMMUTABLE.includes(path.join(".")));
  // Rollouts, autoscalers and controllers rewrite workloads and metadata, and cannot mend a fault in them. All else is
  // edited by people; and a second pass over long texts would not fit CEL's budget.
  const forgivesOldFault = types.some(({ namespaced }) => namespaced) || read.some(([top]) => top !== "spec");
  return {
    // With the old object judged as well, the comparison only saves work, so a coarse one does.
    watched: forgivesOldFault ? outermost(read.map((path) => path.slice(0, 2))) : read,
    forgivesOldFault,
    controlledKinds: CONTROLLED_KINDS.filter((name) => types.some(({ kind }) => kind === name)),
  };
}
