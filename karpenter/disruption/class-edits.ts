// What an edit of a node class does to the nodes that were launched from it.
import { FAMILIES } from "../scheduling/allocatable.ts";
import { lacks, type Release } from "../releases/versions.ts";
import { doubted, type Edit } from "./effects.ts";
import { describeChange, fieldEdit, hashEdits, migration, refused } from "./field-edits.ts";
import { hashedOfClass, type Api } from "./hashed-fields.ts";
import { isFields, isUnknown, itemsIn, keysIn, textOf, unknownValue, valueIn } from "./written.ts";
import type { Fields, Written } from "./written.ts";

export const NEEDS_DRIFT_GATE = "Before 0.33, nodes drift only if the Drift feature gate is on.";

export function apiOf({ apiVersion }: Fields): Api {
  const version = String(apiVersion).replace(/.*\//, "");
  return version === "v1" || version === "v1beta1" ? version : "alpha";
}

export function behindDriftGate(edits: Edit[], object: Fields, release: Release): Edit[] {
  const isGated = apiOf(object) === "alpha" || lacks(release, "driftByDefault");
  return isGated ? edits.map((edit) => doubted(edit, NEEDS_DRIFT_GATE)) : edits;
}

function familyIn(spec: Written): Written {
  const written = valueIn(spec, "amiFamily");
  if (written !== undefined) return written;
  const aliases = itemsIn(valueIn(spec, "amiSelectorTerms")).map((term) => valueIn(term, "alias"));
  const alias = aliases.find((each) => each);
  if (alias === undefined) return "Custom";
  // A placeholder for the version leaves the family known.
  const [, name] = /^\0?(\w+)@/.exec(String(alias)) ?? [];
  if (name === undefined) return isUnknown(alias) ? alias : unknownValue(String(alias));
  return FAMILIES.find((family) => family.toLowerCase() === name) ?? name.replace(/^windows/, "Windows");
}

/** From v1 on, the hash takes the family that the field or else the alias gives. */
function withFamily(object: Fields): Fields {
  const { spec } = object;
  return apiOf(object) === "v1" && isFields(spec)
    ? { ...object, spec: { ...spec, amiFamily: familyIn(spec) } }
    : object;
}

export function classHashEdits(before: Fields, after: Fields, release: Release): Edit[] {
  return hashEdits(hashedOfClass(apiOf(after), release), withFamily(before), withFamily(after)).map((edit) =>
    edit.path[1] === "amiFamily" && valueIn(after, "spec", "amiFamily") === undefined
      ? { ...edit, path: ["spec", "amiSelectorTerms"], message: `${edit.message} That is the AMI family.` }
      : edit,
  );
}

interface Selector {
  readonly fields: readonly string[];
  readonly drifts: string;
  /** What more terms do, if they drift nothing. */
  readonly ifWidened?: string;
}

const SELECTORS: readonly Selector[] = [
  { fields: ["amiSelectorTerms", "amiSelector"], drifts: "Every node for which this selects another AMI is replaced." },
  {
    fields: ["securityGroupSelectorTerms", "securityGroupSelector"],
    drifts: "If this selects another set of security groups, even a larger one, every node is replaced.",
  },
  {
    fields: ["subnetSelectorTerms", "subnetSelector"],
    drifts: "Nodes in a subnet that is no longer selected are replaced.",
    ifWidened: "More subnets replace no node.",
  },
  {
    fields: ["capacityReservationSelectorTerms"],
    drifts: "Nodes in a reservation that is no longer selected are replaced.",
    ifWidened: "More reservations drift no node, but consolidation may move pods into them.",
  },
];

/** A term selects all that another does if it only leaves out some of its tags. */
function isWider(wide: Written, narrow: Written): boolean {
  const tags = keysIn(valueIn(wide, "tags"));
  const isOnlyTags = tags.length > 0 && keysIn(wide, narrow).length === 1;
  return isOnlyTags && tags.every((key) => valueIn(wide, "tags", key) === valueIn(narrow, "tags", key));
}

/** The CRDs take no more, and comparing each with each must stay cheap. */
const MOST_TERMS = 30;

function selectorEdits(field: string, { drifts, ifWidened }: Selector, before: Fields, after: Fields): Edit[] {
  const [old, now] = [itemsIn(valueIn(before, "spec", field)), itemsIn(valueIn(after, "spec", field))];
  const without = (terms: readonly Written[], others: readonly Written[]): Written[] => {
    const known = new Set(others.map(textOf));
    return terms.filter((term) => !known.has(textOf(term)));
  };
  const [gone, come] = [without(old, now), without(now, old)];
  if (gone.length + come.length === 0) return [];
  const keepsAll = gone.every((term) => now.slice(0, MOST_TERMS).some((other) => isWider(other, term)));
  const isSafe = keepsAll && ifWidened !== undefined;
  const brief = (terms: Written[]): Written => (terms.length > 1 ? terms : terms[0]);
  const isRemoval = come.length === 0;
  const index = isRemoval ? old.indexOf(gone[0]) : now.indexOf(come[0]);
  return [
    {
      effect: isSafe ? "new-nodes-only" : "may-replace",
      path: ["spec", field, ...(field.endsWith("Terms") ? [index] : [])],
      isRemoval,
      message: `${describeChange(brief(gone), brief(come))} ${isSafe ? ifWidened : drifts}`,
    },
  ];
}

const IF_RECREATED = "If the class is deleted and made anew, its nodes must go first.";

/** Until 1.7, a class kept the role or the instance profile that it was made with. */
function refusals(before: Fields, after: Fields, release: Release): Edit[] {
  const [old, now] = [valueIn(before, "spec", "role"), valueIn(after, "spec", "role")];
  const isKept = old === now || [old, now].some(isUnknown) || (apiOf(after) === "v1" && !lacks(release, "roleMutable"));
  return isKept ? [] : [refused(["spec", "role"], "to change the role before Karpenter 1.7", IF_RECREATED)];
}

/** Amounts that old releases leave out of the hash, though they reach the nodes. */
function unhashedEdits(before: Fields, after: Fields, release: Release, hashed: readonly Edit[]): Edit[] {
  const forNewNodes = (field: string): Edit[] =>
    fieldEdit(before, after, ["spec", field], "new-nodes-only", "Karpenter does not compare it with running nodes.");
  const missesSizes =
    lacks(release, "quantitiesHashed") && !hashed.some(({ path }) => path[1] === "blockDeviceMappings");
  return ["ipPrefixCount", "launchTemplate", ...(missesSizes ? ["blockDeviceMappings"] : [])].flatMap(forNewNodes);
}

/** Its controller is not open source. */
function autoModeEdits(before: Fields, after: Fields): Edit[] {
  const consequence = "karplint does not know which fields of Auto Mode's NodeClass replace nodes.";
  return keysIn(before.spec, after.spec).flatMap((field) =>
    fieldEdit(before, after, ["spec", field], "may-replace", consequence),
  );
}

export function classEdits(before: Fields, after: Fields, release: Release): Edit[] {
  if (after.kind === "NodeClass") return autoModeEdits(before, after);
  if (before.apiVersion !== after.apiVersion) return [migration(before, after)];
  const refusal = refusals(before, after, release);
  const hashed = classHashEdits(before, after, release);
  const edits = [
    ...hashed.map((edit) => (refusal.length > 0 ? doubted(edit, "It is refused together with the role.") : edit)),
    ...refusal,
    ...SELECTORS.flatMap((each) => each.fields.flatMap((field) => selectorEdits(field, each, before, after))),
    ...unhashedEdits(before, after, release, hashed),
  ];
  return behindDriftGate(edits, after, release);
}
