/** Inclusive code points. */
export type Range = readonly [number, number];

export interface CharacterSet {
  readonly kind: "set";
  readonly ranges: readonly Range[];
  readonly negated: boolean;
}

/** A regular language that means the same to RE2 and to ECMAScript. */
export type Pattern =
  | { readonly kind: "text"; readonly text: string }
  | CharacterSet
  | { readonly kind: "sequence"; readonly parts: readonly Pattern[] }
  | { readonly kind: "choice"; readonly options: readonly Pattern[] }
  | {
      readonly kind: "repeat";
      readonly body: Pattern;
      readonly min: number;
      readonly max: number;
      readonly lazy: boolean;
    }
  | { readonly kind: "anchor"; readonly at: "start" | "end" | "wordBoundary" }
  /** Matches nothing: it is where the checker points. */
  | { readonly kind: "mark" }
  /** The text of a value of the document, taken literally. */
  | { readonly kind: "hole" };

export function sequence(parts: readonly Pattern[]): Pattern {
  const flat = parts.flatMap((part) => (part.kind === "sequence" ? part.parts : [part]));
  const joined: Pattern[] = [];
  for (const part of flat) {
    const last = joined.at(-1);
    // Joining also makes one character of the two halves of a surrogate pair.
    if (last?.kind === "text" && part.kind === "text") joined.splice(-1, 1, { ...last, text: last.text + part.text });
    else joined.push(part);
  }
  return joined.length === 1 && joined[0] ? joined[0] : { kind: "sequence", parts: joined };
}

export function partsOf(pattern: Pattern): readonly Pattern[] {
  if (pattern.kind === "sequence") return pattern.parts;
  if (pattern.kind === "choice") return pattern.options;
  return pattern.kind === "repeat" ? [pattern.body] : [];
}

export function usesKind(pattern: Pattern, kind: Pattern["kind"]): boolean {
  return pattern.kind === kind || partsOf(pattern).some((part) => usesKind(part, kind));
}

export function matchesEmptyText(pattern: Pattern): boolean {
  switch (pattern.kind) {
    case "text":
      return pattern.text === "";
    case "set":
      return false;
    case "sequence":
      return pattern.parts.every(matchesEmptyText);
    case "choice":
      return pattern.options.some(matchesEmptyText);
    case "repeat":
      return pattern.min === 0 || matchesEmptyText(pattern.body);
    case "anchor":
    case "mark":
    case "hole":
      return true;
  }
}

/** It would sooner match nothing than something that it can. */
function prefersEmptyText(pattern: Pattern): boolean {
  if (!matchesEmptyText(pattern)) return false;
  if (pattern.kind === "choice" && pattern.options.slice(0, -1).some(matchesEmptyText)) return true;
  if (pattern.kind === "repeat" && pattern.lazy && pattern.min < pattern.max) return true;
  return partsOf(pattern).some(prefersEmptyText);
}

/** ECMAScript rejects an optional round of a repeat that matches nothing and RE2 takes it, so their matches end apart. */
export function endsDifferentlyInRe2(pattern: Pattern): boolean {
  if (pattern.kind === "repeat" && pattern.min < pattern.max && prefersEmptyText(pattern.body)) return true;
  return partsOf(pattern).some(endsDifferentlyInRe2);
}
