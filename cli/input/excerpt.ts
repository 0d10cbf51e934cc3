/** Text taken from a file, perhaps rewritten, that knows where each of its characters came from. */
export interface Excerpt {
  readonly text: string;
  /** The index in the file's text for an index in this text. */
  origin(index: number): number;
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Range {
  readonly text: string;
}

export function excerptOf(text: string): Excerpt {
  return { text, origin: (index) => index };
}

export function slice(source: Excerpt, start: number, end?: number): Excerpt {
  return { text: source.text.slice(start, end), origin: (index) => source.origin(start + index) };
}

/** New text that stands, all of it, where `index` of the source does. */
export function standIn(source: Excerpt, index: number, text: string): Excerpt {
  return { text, origin: () => source.origin(index) };
}

/** The index of the last of the ascending numbers that is at most `limit`, or -1. */
export function lastAtMost(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function concat(parts: readonly Excerpt[]): Excerpt {
  const starts: number[] = [];
  let text = "";
  for (const part of parts) {
    starts.push(text.length);
    text += part.text;
  }
  return {
    text,
    origin(index) {
      const part = lastAtMost(starts, index);
      return parts[part]?.origin(index - (starts[part] ?? 0)) ?? 0;
    },
  };
}

/** Applies ascending edits that do not overlap. Inserted text stands where the text it replaces began. */
export function rewrite(source: Excerpt, edits: readonly Edit[]): Excerpt {
  if (edits.length === 0) return source;
  const starts: number[] = [];
  let text = "";
  let copied = 0;
  for (const edit of edits) {
    text += source.text.slice(copied, edit.start);
    starts.push(text.length);
    text += edit.text;
    copied = edit.end;
  }
  return {
    text: text + source.text.slice(copied),
    origin(index) {
      const nearest = lastAtMost(starts, index);
      const edit = edits[nearest];
      if (!edit) return source.origin(index);
      const past = index - (starts[nearest] ?? 0) - edit.text.length;
      return source.origin(past < 0 ? edit.start : edit.end + past);
    },
  };
}

export function rangeOf(match: RegExpExecArray): Range {
  return { start: match.index, end: match.index + match[0].length };
}

/** `String.replace` that keeps track of origins. The pattern must be global. */
export function replace(source: Excerpt, pattern: RegExp, by: (match: RegExpExecArray) => string): Excerpt {
  const edits: Edit[] = [];
  for (const match of source.text.matchAll(pattern)) {
    const text = by(match);
    if (text !== match[0]) edits.push({ ...rangeOf(match), text });
  }
  return rewrite(source, edits);
}

export function withLineFeeds(source: Excerpt): Excerpt {
  if (!source.text.includes("\r")) return source;
  const lineBreak = /\r\n?/g;
  // An edit a line is too much to keep for every file, and most files are never asked for a position.
  let mapped: Excerpt | undefined;
  return {
    text: source.text.replace(lineBreak, "\n"),
    origin: (index) => (mapped ??= replace(source, lineBreak, () => "\n")).origin(index),
  };
}
