// The annotation that keeps Karpenter from disrupting a pod or a node of its own accord.
import { all, any, either, oneOrMore, seq, whole } from "../../codegen/dsl/index.ts";
import type { Condition, Dictionary, Target, Text } from "../../codegen/dsl/index.ts";

export const DO_NOT_DISRUPT = "karpenter.sh/do-not-disrupt";

/** One part of a Go duration, such as `1.5h`. Go takes both the micro sign and the Greek letter. */
export const DURATION_PART = seq(either(/[0-9]+(?:\.[0-9]*)?/, /\.[0-9]+/), /ns|us|µs|μs|ms|s|m|h/);

/** Protection with no end. On a node, and on a pod before 1.12, it is the only kind. */
export function isPermanentlyProtected(annotations: Dictionary<Text>): Condition {
  return annotations.get(DO_NOT_DISRUPT).equals("true");
}

export function isPositiveDuration(value: Text): Condition {
  return all(value.matches(whole(/\+?/, oneOrMore(DURATION_PART))), value.matches(/[1-9]/));
}

export function readsDurations(target: Target): boolean {
  return !target.runs("karpenter", "<1.12.0");
}

/** Whether a pod with these annotations is protected at the target release, for good or for a time. */
export function isPodProtected(annotations: Dictionary<Text>, target: Target): Condition {
  return any(
    isPermanentlyProtected(annotations),
    all(readsDurations(target), isPositiveDuration(annotations.get(DO_NOT_DISRUPT))),
  );
}
