// Taints that a pool and its node class's user data do not agree on.
import { all, any, either, not, seq, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import type { NodeClass, NodePool } from "../../resources/index.ts";
import { familyIs } from "../node-class/ami-family.ts";
import { nodeClassOf } from "../node-class/reference.ts";
import { uncommented } from "../patterns/lines.ts";
import { FILLED_VALUE } from "../patterns/placeholders.ts";
import { UNREGISTERED_TAINT } from "./keys.ts";
import { someWrittenTaint, type WrittenTaint } from "./written.ts";

/** Karpenter expects these on any node that is starting. */
const KNOWN_TO_PASS = [
  UNREGISTERED_TAINT,
  "node.kubernetes.io/not-ready",
  "node.kubernetes.io/unreachable",
  "node.cloudprovider.kubernetes.io/uninitialized",
];

export function soundsTemporary(key: Text): Condition {
  return key.matches(/ready|readiness|startup|starting|initiali[sz]|boot|pending|wait/i);
}

function isUndeclared(pool: NodePool, { key, value, effect }: WrittenTaint): Condition {
  const isSame = (taint: WrittenTaint): Condition =>
    all(taint.key.equals(key), taint.effect.equals(effect)).named("is_same_taint");
  const valueIsFilledIn = value.matches(either("`", FILLED_VALUE));
  return all(
    key.matches(/^[A-Za-z\d][\w./-]*$/),
    effect.isOneOf(["NoSchedule", "NoExecute"]),
    not(key.isOneOf(KNOWN_TO_PASS)),
    not(pool.startupTaints.some(isSame)),
    not(pool.taints.some((taint) => all(isSame(taint), any(taint.value.orElse("").equals(value), valueIsFilledIn)))),
  )
    .named("taint_is_undeclared")
    .because("The taint is ", key, "=", value, ":", effect);
}

/** The pool's node class registers a taint that keeps pods off, whose key passes the test, and which the pool lacks. */
export function registersUndeclaredTaint(pool: NodePool, test: (key: Text) => Condition): Condition {
  return nodeClassOf(pool, (own) => someWrittenTaint(own, (taint) => all(test(taint.key), isUndeclared(pool, taint))));
}

export function skipsTaintSync(nodeClass: NodeClass): Condition {
  const quotes = /["'\\]*/;
  const label = seq("karpenter.sh/do-not-sync-taints", quotes, /[ \t]*[=:][ \t]*/, quotes, "true");
  return all(familyIs(nodeClass, "Custom"), nodeClass.userData.matches(uncommented(label))).named("skips_taint_sync");
}

/** It argues from absence, so rule out first that the user data may hide taints. */
export function poolTaintIsNotRegistered(pool: NodePool, { userData }: NodeClass): Condition {
  const isMissing = ({ key }: { key: Text }): Condition =>
    all(
      key.isPresent(),
      not(key.equals(UNREGISTERED_TAINT)),
      not(
        userData.matchesWith(key, (text) =>
          uncommented(text, /=[\w.-]*:|:|["']?[ \t]*(=[ \t[]+|=["[])|["']?[ \t]*(\r?\n|[,}#]|$)/),
        ),
      ),
    ).at(key);
  return any(pool.taints.some(isMissing), pool.startupTaints.some(isMissing)).named("pool_taint_is_not_registered");
}
