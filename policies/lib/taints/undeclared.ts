// Taints that a pool and its node class's user data do not agree on.
import { all, any, either, not, seq, type Condition, type Fragment, type Text } from "../../../codegen/dsl/index.ts";
import { mayBeFilledIn, type Taint } from "../../../karpenter/user-data/kubelet/taints.ts";
import { SKIP_TAINT_SYNC } from "../../../karpenter/user-data/launch/launch.ts";
import { isMasked } from "../../../karpenter/user-data/masked.ts";
import type { NodeClass, NodePool } from "../../resources/index.ts";
import { familyIs } from "../node-class/ami-family.ts";
import { nodeClassOf } from "../node-class/reference.ts";
import { uncommented } from "../patterns/lines.ts";
import { FILLED_VALUE } from "../patterns/placeholders.ts";
import type { Find, Read } from "../user-data/model.ts";
import { KEEPS_PODS_OFF, UNREADY_TAINTS, UNREGISTERED_TAINT } from "./keys.ts";
import { mayHideTaints } from "./registered.ts";
import { someWrittenTaint, type WrittenTaint } from "./written.ts";
import * as join from "../../../karpenter/user-data/node/join.ts";

/** Karpenter expects these on any node that is starting. */
const KNOWN_TO_PASS = [UNREGISTERED_TAINT, ...UNREADY_TAINTS, "node.cloudprovider.kubernetes.io/uninitialized"];

const SOUNDS_TEMPORARY = /ready|readiness|startup|starting|initiali[sz]|boot|pending|wait/i;
const LITERAL_KEY = /^[A-Za-z\d][\w./-]*$/;

function isUndeclared(pool: NodePool, { key, value, effect }: WrittenTaint): Condition {
  const isSame = (taint: WrittenTaint): Condition =>
    all(taint.key.equals(key), taint.effect.equals(effect)).named("is_same_taint");
  const valueIsFilledIn = value.matches(either("`", FILLED_VALUE));
  return all(
    key.matches(LITERAL_KEY),
    effect.isOneOf(KEEPS_PODS_OFF),
    not(key.isOneOf(KNOWN_TO_PASS)),
    not(pool.startupTaints.some(isSame)),
    not(pool.taints.some((taint) => all(isSame(taint), any(taint.value.orElse("").equals(value), valueIsFilledIn)))),
  )
    .named("taint_is_undeclared")
    .because("The taint is ", key, "=", value, ":", effect);
}

interface TaintChoice {
  readonly isTemporary: boolean;
  /** Karpenter expects taints whose key starts so. */
  readonly expected?: string;
}

function undeclaredTaints({ isTemporary, expected }: TaintChoice): Find {
  return ({ kubelets, launch: { family } }, lists) => {
    const [taints = [], startupTaints = []] = lists.map((list) => (Array.isArray(list) ? (list as Taint[]) : []));
    const mayBe = (declared: unknown, written: string): boolean => declared === written || isMasked(declared);
    const isUndeclared = ({ key, value = "", effect }: Taint): boolean => {
      const isSame = (taint: Taint): boolean =>
        isMasked(taint) || (mayBe(taint?.key, key) && mayBe(taint?.effect, effect));
      const hasValue = (taint: Taint): boolean => mayBe(taint.value ?? "", value) || isMasked(value);
      return !startupTaints.some(isSame) && !taints.some((taint) => isSame(taint) && hasValue(taint));
    };
    return kubelets
      .filter(
        ({ runs, startedBy }) =>
          runs === "surely" && (family === "Custom" || (family === "AL2023" && startedBy === "nodeadm")),
      )
      .flatMap((kubelet) => kubelet.taints)
      .filter(
        ({ key, effect, offset }) =>
          offset !== undefined && LITERAL_KEY.test(key) && !mayBeFilledIn(key) && KEEPS_PODS_OFF.includes(effect),
      )
      .filter(
        ({ key }) =>
          !KNOWN_TO_PASS.includes(key) &&
          SOUNDS_TEMPORARY.test(key) === isTemporary &&
          !(expected && key.startsWith(expected)),
      )
      .filter(isUndeclared)
      .map(({ key, value = "", effect }) => ({ reason: `The taint is ${key}=${value}:${effect}` }));
  };
}

/** The pool's node class registers such a taint that keeps pods off, and which the pool lacks. */
export function registersUndeclaredTaint(pool: NodePool, read: Read, choice: TaintChoice): Condition {
  const isChosen = (key: Text): Condition => {
    const sounds = key.matches(SOUNDS_TEMPORARY);
    return all(
      choice.isTemporary ? sounds : not(sounds),
      choice.expected === undefined || not(key.startsWith(choice.expected)),
    );
  };
  return nodeClassOf(pool, (own) =>
    all(
      // A static pool launches no node for a Pending pod.
      pool.replicas.isAbsent(),
      read(own, {
        portable: () => someWrittenTaint(own, (taint) => all(isChosen(taint.key), isUndeclared(pool, taint))),
        model: undeclaredTaints(choice),
        needsKubelet: true,
        beside: [pool.taints, pool.startupTaints],
      }),
    ),
  );
}

export function skipsTaintSync(nodeClass: NodeClass, read: Read): Condition {
  const quotes = /["'\\]*/;
  const label = seq(SKIP_TAINT_SYNC, quotes, /[ \t]*[=:][ \t]*/, quotes, "true");
  const model: Find = ({ kubelets }) =>
    kubelets.some(({ labels }) => labels.some(({ key, value }) => key === SKIP_TAINT_SYNC && value === "true"));
  const portable = (): Condition => nodeClass.userData.matches(uncommented(label));
  return all(familyIs(nodeClass, "Custom"), read(nodeClass, { portable, model, needsKubelet: true })).named(
    "skips_taint_sync",
  );
}

/** The user data can be read in full, and does not register some taint of the pool. */
export function poolTaintIsNotRegistered(pool: NodePool, own: NodeClass, read: Read): Condition {
  const { userData } = own;
  const mention = (text: Fragment): Fragment =>
    uncommented(text, /=[\w.-]*:|:|["']?[ \t]*(=[ \t[]+|=["[])|["']?[ \t]*(\r?\n|[,}#]|$)/);
  const isMissing = ({ key }: { key: Text }): Condition =>
    all(
      key.isPresent(),
      not(key.equals(UNREGISTERED_TAINT)),
      read(own, {
        portable: () => all(not(mayHideTaints(userData)), not(userData.matchesWith(key, mention))),
        model: (node, [name]) => !join.mayHideTaints(node) && !join.registersTaint(node, String(name)),
        needsKubelet: true,
        beside: [key],
      }),
    ).at(key);
  return any(pool.taints.some(isMissing), pool.startupTaints.some(isMissing)).named("pool_taint_is_not_registered");
}
