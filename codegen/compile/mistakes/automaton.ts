// The position automaton of a repeated pattern. Unlike the textbook's it keeps a move once for each way to make it,
// because a backtracking engine tries every way.
import { usesKind, type CharacterSet, type Pattern, type Range } from "../../ir/pattern.ts";
import { complement, WORD_CHARACTERS } from "../../dsl/regex-literal.ts";

/** A place in the pattern that consumes one character. */
export interface State {
  readonly id: number;
  readonly ranges: readonly Range[];
  readonly next: State[];
}

/** A way to a state, or from it, and whether it passes a `\b`. */
interface Way {
  readonly state: State;
  readonly bounded: boolean;
}

interface Piece {
  readonly first: readonly Way[];
  readonly last: readonly Way[];
  /** The ways to match nothing, each with whether it passes a `\b`. */
  readonly empty: readonly boolean[];
}

const NOTHING: Piece = { first: [], last: [], empty: [false] };
const NEVER: Piece = { first: [], last: [], empty: [] };
/** The text of a hole is not known, so it counts as a character of its own. */
const HOLE: readonly Range[] = [[-1, -1]];

export function intersect(left: readonly Range[], right: readonly Range[]): Range[] {
  return left
    .flatMap(([low, high]) => right.map(([from, to]): Range => [Math.max(low, from), Math.min(high, to)]))
    .filter(([low, high]) => low <= high);
}

export function membersOf({ ranges, negated }: CharacterSet): readonly Range[] {
  return negated ? complement(ranges) : ranges;
}

const isWord = ({ ranges }: State): boolean => intersect(ranges, WORD_CHARACTERS).length > 0;

/** Two ways already make an ambiguity. */
function atMostTwice(ways: readonly boolean[]): boolean[] {
  return [false, true].flatMap((bounded) => ways.filter((way) => way === bounded).slice(0, 2));
}

function through(ways: readonly Way[], empty: readonly boolean[]): Way[] {
  return empty.flatMap((passes) => ways.map(({ state, bounded }) => ({ state, bounded: bounded || passes })));
}

function link(from: readonly Way[], to: readonly Way[]): void {
  for (const exit of from) {
    for (const entry of to) {
      const isBarred = (exit.bounded || entry.bounded) && isWord(exit.state) === isWord(entry.state);
      if (!isBarred) exit.state.next.push(entry.state);
    }
  }
}

function join(left: Piece, right: Piece): Piece {
  link(left.last, right.first);
  return {
    first: [...left.first, ...through(right.first, left.empty)],
    last: [...right.last, ...through(left.last, right.empty)],
    empty: atMostTwice(left.empty.flatMap((one) => right.empty.map((other) => one || other))),
  };
}

function reachable(from: readonly State[], neighbours: (state: State) => readonly State[]): Set<State> {
  const seen = new Set(from);
  for (const state of seen) for (const neighbour of neighbours(state)) seen.add(neighbour);
  return seen;
}

/** The states of `body*` that lie on a way round it. */
export function statesOfLoop(body: Pattern): Set<State> {
  const states: State[] = [];
  const classes = usesKind(body, "anchor") ? [WORD_CHARACTERS, complement(WORD_CHARACTERS)] : undefined;

  function character(members: readonly Range[]): Piece {
    const parts = classes && members !== HOLE ? classes.map((each) => intersect(members, each)) : [members];
    const ways = parts
      .filter((ranges) => ranges.length > 0)
      .map((ranges): Way => {
        const state = { id: states.length, ranges, next: [] };
        states.push(state);
        return { state, bounded: false };
      });
    return { first: ways, last: ways, empty: [] };
  }

  /** Engines abandon an optional round that consumes nothing. */
  const round = (pattern: Pattern): Piece => ({ ...build(pattern), empty: [] });

  function loop(pattern: Pattern): Piece {
    const piece = round(pattern);
    link(piece.last, piece.first);
    return { ...piece, empty: [false] };
  }

  function build(pattern: Pattern): Piece {
    switch (pattern.kind) {
      case "text":
        return Array.from(pattern.text, (each) => each.codePointAt(0) ?? 0)
          .map((point) => character([[point, point]]))
          .reduce(join, NOTHING);
      case "set":
        return character(membersOf(pattern));
      case "hole":
        return character(HOLE);
      case "mark":
        return NOTHING;
      case "anchor":
        // Text lies on both sides of a round that is neither the first nor the last.
        return pattern.at === "wordBoundary" ? { ...NOTHING, empty: [true] } : NEVER;
      case "sequence":
        return pattern.parts.map(build).reduce(join, NOTHING);
      case "choice": {
        const options = pattern.options.map(build);
        return {
          first: options.flatMap(({ first }) => first),
          last: options.flatMap(({ last }) => last),
          empty: atMostTwice(options.flatMap(({ empty }) => empty)),
        };
      }
      case "repeat": {
        let piece = pattern.max === Infinity ? loop(pattern.body) : NOTHING;
        const optionalRounds = pattern.max === Infinity ? 0 : pattern.max - pattern.min;
        for (let count = 0; count < optionalRounds; count++)
          piece = { ...join(round(pattern.body), piece), empty: [false] };
        for (let count = 0; count < pattern.min; count++) piece = join(build(pattern.body), piece);
        return piece;
      }
    }
  }

  const { first, last } = loop(body);
  const previous = states.map((): State[] => []);
  for (const state of states) for (const { id } of state.next) previous[id]?.push(state);
  const entered = reachable(
    first.map(({ state }) => state),
    ({ next }) => next,
  );
  const left = reachable(
    last.map(({ state }) => state),
    ({ id }) => previous[id] ?? [],
  );
  return new Set(states.filter((state) => entered.has(state) && left.has(state)));
}
