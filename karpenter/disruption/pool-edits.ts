// What an edit of a pool does to its nodes.
import type { Path } from "../problem.ts";
import { has, lacks, type Release } from "../releases/versions.ts";
import type { Constraint } from "../scheduling/constraints.ts";
import type { Offer } from "../scheduling/offer.ts";
import type { Pool } from "../scheduling/pool.ts";
import { apiOf, behindDriftGate, NEEDS_DRIFT_GATE } from "./class-edits.ts";
import { doubted, type Edit } from "./effects.ts";
import { describeChange, fieldEdit, hashEdits, migration, refused } from "./field-edits.ts";
import { hashedOfPool } from "./hashed-fields.ts";
import { exclusionsBy, type Exclusion } from "./requirement-drift.ts";
import { isUnknown, itemsIn, textOf, valueIn, type Fields, type Written } from "./written.ts";

export interface PoolChange {
  readonly before: Fields;
  readonly after: Fields;
  /** What the old pool could launch. It is only asked for if the requirements change. */
  readonly oldOffer: () => Offer;
  readonly newPool: Pool;
  readonly release: Release;
}

const requirementsPathOf = (pool: Fields): Path =>
  apiOf(pool) === "alpha" ? ["spec", "requirements"] : ["spec", "template", "spec", "requirements"];

/** Drift goes by the requirements alone, and not by the labels that the pool puts on its nodes. */
export function requirementsIn({ constraints }: Pool): Constraint[] {
  return constraints.filter(({ path }) => path?.at(-2) !== "labels");
}

function requirementForm(requirement: Written): string {
  const values = itemsIn(valueIn(requirement, "values")).map(textOf).sort();
  return textOf([...["key", "operator", "minValues"].map((field) => valueIn(requirement, field)), ...values]);
}

const REACH = { all: "replaces-all", some: "replaces-some", perhaps: "may-replace" } as const;

function exclusionEdit({ key, reach, nodes }: Exclusion, constraints: readonly Constraint[], whole: Path): Edit {
  const own = constraints.filter((each) => each.key === key);
  const consequence =
    reach === "all" ? `No running node meets that: it excludes nodes ${nodes}` : `That excludes nodes ${nodes}`;
  return {
    effect: REACH[reach],
    path: own.at(-1)?.path ?? whole,
    isOfRequirements: true,
    message: `Now requires ${own.map(({ text }) => text).join(" and ")}. ${consequence}.`,
  };
}

function requirementEdits({ before, after, oldOffer, newPool }: PoolChange): Edit[] {
  const path = requirementsPathOf(after);
  const [old, now] = [itemsIn(valueIn(before, ...requirementsPathOf(before))), itemsIn(valueIn(after, ...path))];
  const [oldForms, newForms] = [new Set(old.map(requirementForm)), new Set(now.map(requirementForm))];
  if (oldForms.size === newForms.size && [...oldForms].every((form) => newForms.has(form))) return [];

  const [offer, constraints] = [oldOffer(), requirementsIn(newPool)];
  const read = new Set(constraints.map((each) => each.path?.at(-1)));
  const unread = now.flatMap((requirement, index): Edit | [] => {
    if (read.has(index) || oldForms.has(requirementForm(requirement))) return [];
    const message = `${describeChange(undefined, requirement)} karplint cannot tell which nodes meet that.`;
    return { effect: "may-replace", path: [...path, index], message };
  });
  // The old nodes may have met a requirement that could not be read, and that is now spelt out.
  const wasRead = new Set(requirementsIn(offer.pool).map((each) => each.path?.at(-1)));
  const lostUnread = old.some((each, index) => !wasRead.has(index) && !newForms.has(requirementForm(each)));
  const excluding = exclusionsBy(constraints, offer)
    .map((each) => exclusionEdit(each, constraints, path))
    .map((edit) => (lostUnread ? doubted(edit, "The old requirements could not all be read.") : edit));
  if (unread.length + excluding.length > 0) return [...excluding, ...unread];
  const changed = now.findIndex((requirement) => !oldForms.has(requirementForm(requirement)));
  const message = "Every running node still meets the requirements. Consolidation may use the new choices.";
  return [{ effect: "new-nodes-only", path: changed < 0 ? path : [...path, changed], message }];
}

const IF_RECREATED = "If your tool then deletes the pool to make it anew, all of its nodes are deleted.";

function refusals({ before, after, release }: PoolChange): Edit[] {
  const reference = ["spec", "template", "spec", "nodeClassRef"];
  const fixed = has(release, "strictNodeClassRef") && apiOf(after) === "v1" ? ["group", "kind"] : [];
  const edits = fixed.flatMap((field) => {
    const values = [before, after].map((pool) => valueIn(pool, ...reference, field));
    const differs = values[0] !== values[1] && values[0] !== undefined && !values.some(isUnknown);
    return differs ? refused([...reference, field], `to change the ${field} of nodeClassRef`, IF_RECREATED) : [];
  });
  const [wasStatic, isStatic] = [before, after].map((pool) => valueIn(pool, "spec", "replicas") !== undefined);
  const switches = wasStatic !== isStatic && has(release, "staticPools");
  return switches ? [...edits, refused(["spec", "replicas"], "to add or remove replicas", IF_RECREATED)] : edits;
}

function replicaEdits({ before, after, release }: PoolChange): Edit[] {
  const path = ["spec", "replicas"];
  const [from, to] = [valueIn(before, ...path), valueIn(after, ...path)];
  if (from === undefined || to === undefined || lacks(release, "staticPools")) return [];
  const isKnown = typeof from === "number" && typeof to === "number";
  if (isKnown && to > from) return fieldEdit(before, after, path, "new-nodes-only", "Karpenter adds nodes.");
  const effect = !isKnown ? "may-replace" : to === 0 ? "deletes-all" : "replaces-some";
  return fieldEdit(before, after, path, effect, "Nodes above that number are deleted, and not replaced.").map(
    (edit) => ({ ...edit, skipsBudgets: true }),
  );
}

const AT_ONCE = "It drifts no node, and applies at once, also to nodes that have drifted already.";
const CONSOLIDATES = "It drifts no node. From now on it decides which running nodes are consolidated.";
const FOR_LAUNCHES = "It only affects which nodes are launched.";

function settingEdits({ before, after }: PoolChange): Edit[] {
  const edit = (effect: Edit["effect"], consequence: string, ...path: string[]): Edit[] =>
    fieldEdit(before, after, ["spec", ...path], effect, consequence);
  // Before v1 the age of every node is held against the pool's current setting.
  const expiry = (...path: string[]): Edit[] => edit("may-replace", "Nodes that are older are replaced.", ...path);

  return [
    ...["consolidationPolicy", "consolidateAfter"].flatMap((field) => edit("none", CONSOLIDATES, "disruption", field)),
    ...edit("none", AT_ONCE, "disruption", "budgets"),
    ...(apiOf(after) === "v1beta1" ? expiry("disruption", "expireAfter") : []),
    ...["limits", "weight"].flatMap((field) => edit("new-nodes-only", FOR_LAUNCHES, field)),
    ...(apiOf(after) === "alpha"
      ? [
          ...expiry("ttlSecondsUntilExpired"),
          ...["consolidation", "ttlSecondsAfterEmpty"].flatMap((field) => edit("none", CONSOLIDATES, field)),
          ...["provider", "providerRef"].flatMap((field) => edit("may-replace", NEEDS_DRIFT_GATE, field)),
        ]
      : []),
  ];
}

export function poolHashEdits(before: Fields, after: Fields, release: Release, isAutoMode = false): Edit[] {
  return hashEdits(hashedOfPool(apiOf(after), release, isAutoMode), before, after);
}

/** Before 0.36 the amounts that the kubelet reserves reach new nodes without changing the hash. */
function unhashedEdits({ before, after, release }: PoolChange, hashed: readonly Edit[]): Edit[] {
  const path = apiOf(after) === "alpha" ? ["spec", "kubeletConfiguration"] : ["spec", "template", "spec", "kubelet"];
  const isMissed = lacks(release, "quantitiesHashed") && hashed.length === 0;
  return isMissed ? fieldEdit(before, after, path, "new-nodes-only", "This release does not compare amounts.") : [];
}

export function poolEdits(change: PoolChange): Edit[] {
  const { before, after, release, newPool } = change;
  if (before.apiVersion !== after.apiVersion) return [migration(before, after), ...requirementEdits(change)];
  const hashed = poolHashEdits(before, after, release, newPool.provider === "auto-mode");
  const edits = [
    ...behindDriftGate([...hashed, ...requirementEdits(change)], after, release),
    ...unhashedEdits(change, hashed),
    ...replicaEdits(change),
    ...settingEdits(change),
  ];
  const refusal = refusals(change);
  return refusal.length > 0
    ? [...refusal, ...edits.map((edit) => doubted(edit, "It is refused with the rest."))]
    : edits;
}
