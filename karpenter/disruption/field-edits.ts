// Puts the edits of single fields into words.
import type { Path } from "../problem.ts";
import type { Edit, Effect } from "./effects.ts";
import { hashDifferences, type Difference } from "./hash.ts";
import type { Shape } from "./hashed-fields.ts";
import { isUnknown, shown, textOf, valueIn, type Fields, type Written } from "./written.ts";

export function describeChange(before: Written, after: Written): string {
  if (before === undefined) return `Adds ${shown(after)}.`;
  if (after === undefined) return `Removes ${shown(before)}.`;
  return `Changes from ${shown(before)} to ${shown(after)}.`;
}

/** Nothing if the field is the same in both objects. */
export function fieldEdit(before: Fields, after: Fields, path: Path, effect: Effect, consequence: string): Edit[] {
  const [from, to] = [valueIn(before, ...path), valueIn(after, ...path)];
  if (textOf(from) === textOf(to)) return [];
  const message = `${describeChange(from, to)} ${consequence}`;
  return [{ effect, path, message, isRemoval: to === undefined, isAddition: from === undefined }];
}

/** What a template engine or `envsubst` may fill in. */
const PLACEHOLDER = /\{\{[^{}\n]*\}\}|\$\{[^{}\n]*\}/g;

/** Placeholders can only hide an edit if they change too, and then one within a line cannot add or remove lines. */
function surelyDiffers(before: string, after: string): boolean {
  const [old, now] = [before, after].map((text) => text.match(PLACEHOLDER)?.join());
  if (old === now) return true;
  const lines = [before, after].map((text) => text.split("\n")) as [string[], string[]];
  const standsAlone = (line: string): boolean => line.trim() !== "" && line.replace(PLACEHOLDER, "").trim() === "";
  return lines[0].length !== lines[1].length && !lines.flat().some(standsAlone);
}

/** The text is not quoted, since a report may be posted and user data may hold secrets. */
function userDataEdit({ path, before, after }: Difference): Edit {
  if (typeof before !== "string" || typeof after !== "string" || [before, after].some(isUnknown)) {
    const verb = before === undefined ? "is added" : after === undefined ? "is removed" : "changes";
    return [before, after].some(isUnknown)
      ? { effect: "may-replace", path, message: `The user data ${verb}, and its text is filled in later.` }
      : { effect: "replaces-all", path, message: `The user data ${verb}.` };
  }
  let offset = 0;
  while (offset < after.length - 1 && before[offset] === after[offset]) offset++;
  if (!surelyDiffers(before, after))
    return { effect: "may-replace", path, offset, message: "The user data changes where a value may be filled in." };
  const gist = (text: string): string =>
    text.replace(/^[ \t]*#(?!!|cloud-).*/gm, "").replace(/\s+/g, (blanks) => (blanks.includes("\n") ? "\n" : " "));
  const isCosmetic = gist(before).trim() === gist(after).trim();
  const message = isCosmetic
    ? "Only comments or spaces in the user data change, but Karpenter compares every byte."
    : "The user data changes.";
  return { effect: "replaces-all", path, offset, message };
}

function hashEdit(difference: Difference): Edit {
  const { path, before, after, isCertain } = difference;
  if (path.length === 2 && path[1] === "userData") return userDataEdit(difference);
  const change = describeChange(before, after);
  if (!isCertain) return { effect: "may-replace", path, message: `${change} The value is filled in later.` };
  const looksHarmless =
    (before === undefined || after === undefined) && /^(?:\{\}|\[\]|""|false)$/.test(shown(before ?? after));
  const remark = looksHarmless ? " To Karpenter, that is not the same as leaving the field out." : "";
  return { effect: "replaces-all", path, message: change + remark };
}

/** The edits that change the hash of an object whose `spec` has this shape. */
export function hashEdits(shape: Shape, before: Fields, after: Fields): Edit[] {
  return hashDifferences(shape, before.spec, after.spec, ["spec"]).map((difference) => ({
    ...hashEdit(difference),
    isRemoval: difference.after === undefined || valueIn(after, ...difference.path) === undefined,
    isAddition: difference.before === undefined,
  }));
}

/** Karpenter can only act on what the API server takes. */
export function refused(path: Path, what: string, ifRecreated: string): Edit {
  return { effect: "may-replace", path, message: `The API server refuses ${what}. ${ifRecreated}` };
}

export function migration(before: Fields, after: Fields): Edit {
  const message = `${describeChange(before.apiVersion, after.apiVersion)} Fields move and defaults differ between the two, so karplint cannot tell whether the stored object stays the same.`;
  return { effect: "may-replace", path: ["apiVersion"], message };
}
