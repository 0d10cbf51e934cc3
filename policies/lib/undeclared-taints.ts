// Taints that a pool and its node class's user data do not agree on.
import { all, any, not, seq, whole, zeroOrMore } from "../../codegen/dsl/index.ts";
import type { Condition, Target, Text } from "../../codegen/dsl/index.ts";
import type { NodeClass, NodePool } from "../resources/index.ts";
import { familyIs } from "./ami-family.ts";
import { uncommented } from "./mentions.ts";
import { mayHideTaints } from "./registered-taints.ts";
import { UNREGISTERED_TAINT } from "./taints.ts";

const KEY = /[A-Za-z\d][\w./-]*/;
const VALUE = /[\w.-]/;
const EFFECT = /NoSchedule|NoExecute/;
const QUOTES = /["'\\]*/;

interface WrittenTaint {
  readonly key: Text;
  readonly value: Text;
  readonly effect: Text;
}

/** As `key=value:Effect`, in the list of a flag that registers taints. */
function someFlagTaint(userData: Text, test: (taint: WrittenTaint) => Condition): Condition {
  const flag = seq(/--(register-with-taints|node-taint|taints)[= ]/, QUOTES);
  const read = (spec: Text): WrittenTaint => ({
    key: spec.capture("", /[^=:]/),
    value: spec.capture(/[^=:]*=?/, /[^:]/),
    effect: spec.capture(/[^:]*:/, /\w/),
  });
  return userData.findAll(seq(flag, /[^\s"'\\]+/)).some((found) =>
    all(
      userData.matchesWith(found, (text) => uncommented(text)),
      found
        .capture(flag, /[^\n]/)
        .findAll(/[^,]+/)
        .some((spec) => test(read(spec))),
    ),
  );
}

/** As an entry of Bottlerocket's `node-taints` table. */
function someTomlTaint(userData: Text, test: (taint: WrittenTaint) => Condition): Condition {
  const table = /\[settings\.kubernetes\.node-taints\][^\n]*(\n[ \t]*([^[ \t\n][^\n]*)?)*/;
  const entry = seq(/\n[ \t]*"?/, KEY, /"?[ \t]*=[ \t[]*"[\w.-]*:/, EFFECT);
  return userData.findAll(table).some((lines) =>
    lines.findAll(entry).some((found) =>
      test({
        key: found.capture(/\s*"?/, /[\w./-]/),
        value: found.capture(/[^=]*=[^"]*"/, VALUE),
        effect: found.capture(/[^:]*:/, /\w/),
      }),
    ),
  );
}

/** As an item of a `registerWithTaints` list in block style. */
function someListedTaint(userData: Text, test: (taint: WrittenTaint) => Condition): Condition {
  const field = /(key|value|effect):[^\n]*/;
  const item = seq(/\n *- +/, field, zeroOrMore(/\n +/, field));
  const read = (found: Text, name: string): Text => found.capture(seq(/[\s\S]*?\s/, name, /: *["']?/), /[\w./${}-]/);
  return userData
    .findAll(seq(/\n *registerWithTaints:[ \r]*/, item, zeroOrMore(item)))
    .some((list) =>
      list
        .findAll(item)
        .some((found) =>
          test({ key: read(found, "key"), value: read(found, "value").orElse(""), effect: read(found, "effect") }),
        ),
    );
}

function isKnownToPass(key: Text, target: Target): Condition {
  return any(
    key.isOneOf([
      UNREGISTERED_TAINT,
      "node.kubernetes.io/not-ready",
      "node.kubernetes.io/unreachable",
      "node.cloudprovider.kubernetes.io/uninitialized",
    ]),
    all(target.runs("karpenter", ">=1.13.0"), key.startsWith("readiness.k8s.io/")),
  );
}

export function registersUndeclaredTaint(
  pool: NodePool,
  nodeClass: NodeClass,
  target: Target,
  life: "lasting" | "temporary",
): Condition {
  const { userData } = nodeClass;
  const isUndeclared = ({ key, value, effect }: WrittenTaint): Condition => {
    const isSame = (taint: { key: Text; effect: Text }): Condition =>
      all(taint.key.equals(key), taint.effect.equals(effect));
    const soundsTemporary = key.matches(/ready|readiness|startup|starting|initiali[sz]|boot|pending|wait/i);
    return all(
      key.matches(whole(KEY)),
      effect.matches(whole(EFFECT)),
      not(isKnownToPass(key, target)),
      life === "temporary" ? soundsTemporary : not(soundsTemporary),
      not(pool.startupTaints.some(isSame)),
      not(
        pool.taints.some((taint) =>
          all(isSame(taint), any(taint.value.orElse("").equals(value), value.matches(/[${]/))),
        ),
      ),
    )
      .named(`${life}_taint_is_undeclared`)
      .because("The taint is ", key, "=", value, ":", effect);
  };
  const isCustom = familyIs(nodeClass, "Custom");
  // The flag replaces the list, in nodeadm as in the kubelet.
  const listCounts = all(isCustom, not(userData.matches(uncommented("--register-with-taints"))));
  return any(
    all(familyIs(nodeClass, "Custom", "AL2023"), someFlagTaint(userData, isUndeclared)),
    all(isCustom, someTomlTaint(userData, isUndeclared)),
    all(listCounts, someListedTaint(userData, isUndeclared)),
  );
}

export function skipsTaintSync(nodeClass: NodeClass): Condition {
  const label = seq("karpenter.sh/do-not-sync-taints", QUOTES, /[ \t]*[=:][ \t]*/, QUOTES, "true");
  return all(familyIs(nodeClass, "Custom"), nodeClass.userData.matches(uncommented(label))).named("skips_taint_sync");
}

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
  return all(not(mayHideTaints(userData)), any(pool.taints.some(isMissing), pool.startupTaints.some(isMissing)));
}
