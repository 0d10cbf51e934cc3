import { partsOf, type Pattern } from "../../ir/pattern.ts";
import { memoized } from "../../ir/traverse.ts";
import { statesOfLoop, type State } from "./automaton.ts";

/** A repeat of more rounds than this can be as slow as an endless one. */
const FEW_ROUNDS = 12;

function overlap(left: State, right: State): boolean {
  return left.ranges.some(([low, high]) => right.ranges.some(([from, to]) => low <= to && from <= high));
}

/**
 * Whether one text leads round the loop in two ways, so that n copies of it do in 2^n. Two walkers read the same text
 * from one state: it is so exactly when they can part and meet again.
 */
const isAmbiguousLoop = memoized((body: Pattern): boolean => {
  const states = statesOfLoop(body);
  const moves = new Map([...states].map((state) => [state, state.next.filter((next) => states.has(next))]));
  if ([...moves.values()].some((next) => new Set(next).size < next.length)) return true;

  const pairs = new Map(
    [...states].map((state): [string, [State, State]] => [`${state.id} ${state.id}`, [state, state]]),
  );
  for (const [left, right] of pairs.values()) {
    for (const one of moves.get(left) ?? []) {
      for (const other of moves.get(right) ?? []) {
        if (one === other && left !== right) return true;
        if (overlap(one, other)) pairs.set(`${Math.min(one.id, other.id)} ${Math.max(one.id, other.id)}`, [one, other]);
      }
    }
  }
  return false;
});

/** The innermost repeat on which a backtracking engine can take exponential time, if there is one. */
export const exponentialPart: (pattern: Pattern) => Pattern | undefined = memoized((pattern: Pattern) => {
  const inner = partsOf(pattern).map(exponentialPart).find(Boolean);
  const isLoop = pattern.kind === "repeat" && pattern.max > FEW_ROUNDS;
  return inner ?? (isLoop && isAmbiguousLoop(pattern.body) ? pattern : undefined);
});
