import { distance } from "fastest-levenshtein";

/** No name in a model comes near this, and comparing longer text would only cost time. */
const LONGEST_NAME = 100;

export const bare = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
const letters = (name: string): string => [...name].sort().join("");

/** Short names differ by little, so they get less room. */
export function usualRoom(name: string): number {
  return name.length >= 8 ? 2 : name.length >= 3 ? 1 : 0;
}

function slipsBetween(written: string, meant: string): number {
  const edits = distance(written, meant);
  return edits === 2 && letters(written) === letters(meant) ? 1 : edits;
}

/** The candidate that the text is most likely a slip for. Case, dashes, underscores and spaces count for nothing. */
export function nearest(text: string, candidates: readonly string[], room = usualRoom): string | undefined {
  if (text.length > LONGEST_NAME) return undefined;
  const written = bare(text);
  return candidates
    .map((name) => ({ name, slips: slipsBetween(written, bare(name)) }))
    .filter(({ name, slips }) => slips <= room(name))
    .sort((left, right) => left.slips - right.slips)[0]?.name;
}

export function didYouMean(text: string, candidates: readonly string[]): string | undefined {
  const meant = nearest(text, candidates);
  return meant && `Did you mean ${meant}?`;
}
