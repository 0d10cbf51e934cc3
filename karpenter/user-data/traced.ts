/** A text that knows where in the user data each of its characters came from. What Karpenter wrote came from nowhere. */
export class Traced {
  constructor(
    readonly text: string,
    readonly originOf: (index: number) => number | undefined = () => undefined,
  ) {}

  static userData(text: string): Traced {
    return new Traced(text, (index) => index);
  }

  static join(pieces: readonly Traced[], separator = ""): Traced {
    if (pieces.length === 1 && pieces[0]) return pieces[0];
    return new Traced(pieces.map(({ text }) => text).join(separator), (index) => {
      let rest = index;
      for (const piece of pieces) {
        if (rest < piece.text.length + separator.length) return piece.originOf(Math.min(rest, piece.text.length));
        rest -= piece.text.length + separator.length;
      }
      return pieces.at(-1)?.end;
    });
  }

  get offset(): number | undefined {
    return this.originOf(0);
  }

  get end(): number | undefined {
    return this.originOf(this.text.length);
  }

  slice(start: number, end = this.text.length): Traced {
    return new Traced(this.text.slice(start, end), (index) => this.originOf(start + index));
  }

  /** Most texts have no match, and `matchAll` copies the pattern before it looks. */
  #find(pattern: RegExp): RegExpExecArray[] {
    return this.text.search(pattern) < 0 ? [] : [...this.text.matchAll(pattern)];
  }

  /** The pattern must be global. */
  matches(pattern: RegExp): Traced[] {
    return this.#find(pattern).map(({ 0: found, index }) => this.slice(index, index + found.length));
  }

  /** The pattern must be global. */
  split(separator: RegExp): Traced[] {
    let start = 0;
    const pieces = this.#find(separator).map(({ 0: found, index }) => {
      const piece = this.slice(start, index);
      start = index + found.length;
      return piece;
    });
    return pieces.length === 0 ? [this] : [...pieces, this.slice(start)];
  }

  /** The pattern must be global. Each match becomes the text, which stands where the match did. */
  replace(pattern: RegExp, by = ""): Traced {
    return Traced.join(this.split(pattern), by);
  }

  trim(): Traced {
    return this.slice(this.text.length - this.text.trimStart().length, this.text.trimEnd().length);
  }

  /** A text of the same length, such as a masked one. */
  overlaidWith(text: string): Traced {
    return new Traced(text, this.originOf);
  }

  /** A text that comes from this one as a whole, such as a decoded one. */
  yielding(text: string): Traced {
    return new Traced(text, () => this.offset);
  }

  /** What a parser made of this text by dropping quotes, escapes and indentation. */
  unquotedTo(value: string): Traced {
    let places: number[] | undefined;
    return new Traced(value, (index) => {
      places ??= placesIn(this.text, value);
      return this.originOf(places[index] ?? (places.at(-1) ?? -1) + 1);
    });
  }
}

/** A blank may have been a line break or an escape, so it is never searched for. */
function placesIn(written: string, value: string): number[] {
  let next = 0;
  return value.split("").map((character) => {
    const found = written[next] === character || /\S/.test(character) ? written.indexOf(character, next) : -1;
    if (found < 0) return next;
    next = found + 1;
    return found;
  });
}
