import { distance } from "fastest-levenshtein";

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The lines under their heading, or nothing if there are none. */
export function section(heading: string, lines: readonly string[] = []): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

/** An empty line follows each block that has lines. */
export function paragraphs(blocks: readonly (readonly string[])[]): string[] {
  return blocks.flatMap((block) => (block.length > 0 ? [...block, ""] : []));
}

function bare(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, "");
}

/** The candidate that the word is probably a slip for, or a part of. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const written = bare(word);
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: distance(written, bare(candidate)) }))
    .filter(
      ({ candidate, edits }) =>
        edits <= Math.max(2, candidate.length / 3) || (written.length >= 4 && bare(candidate).includes(written)),
    )
    .sort((left, right) => left.edits - right.edits);
  return best?.candidate;
}

const MOST_CHOICES_LISTED = 12;

/** Says that the word is not one of the candidates, and what was probably meant. */
export function unknownWord(what: string, word: string, candidates: readonly string[]): string {
  const meant = nearest(word, candidates);
  const choices = candidates.length <= MOST_CHOICES_LISTED ? ` Choose from: ${candidates.join(", ")}.` : "";
  return `unknown ${what} "${word}".${meant === undefined ? choices : ` Did you mean "${meant}"?`}`;
}
