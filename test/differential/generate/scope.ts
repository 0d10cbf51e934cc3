import type { Dictionary, Flag, IntOrString, List, Numeric, Term, Text } from "../../../codegen/dsl/index.ts";
import { MODEL } from "../../../codegen/dsl/terms.ts";
import type { Random } from "./random.ts";

interface Terms {
  string: Text;
  number: Numeric;
  boolean: Flag;
  intOrString: IntOrString;
  list: List<Term>;
  map: Dictionary<Term>;
  object: Term;
}

export type Sort = keyof Terms;

function withFields(term: Term): Term[] {
  const described = term[MODEL];
  const names = described.type === "object" ? Object.keys(described.fields) : [];
  return [term, ...names.flatMap((name) => withFields((term as unknown as Record<string, Term>)[name]!))];
}

/** The terms that a rule can read at some point, by the loop that brought them in, innermost first. */
export class Scope {
  constructor(
    private readonly random: Random,
    private readonly layers: readonly (readonly Term[])[] = [],
  ) {}

  with(...terms: Term[]): Scope {
    return new Scope(this.random, [terms.flatMap(withFields), ...this.layers]);
  }

  /** Mostly from the innermost loop, so that a loop's body depends on its member. */
  pick<Wanted extends Sort>(sort: Wanted, prefer: (term: Term) => boolean = () => true): Terms[Wanted] {
    const layers = this.layers
      .map((layer) => layer.filter((term) => term[MODEL].type === sort))
      .filter((layer) => layer.length > 0);
    const layer = layers.find(() => this.random.percent(75)) ?? layers.at(-1)!;
    const preferred = layer.filter(prefer);
    return this.random.pick(preferred.length > 0 && this.random.percent(85) ? preferred : layer) as Terms[Wanted];
  }

  /** The sort of something that the innermost loop brought in. */
  nearestSort(): Sort {
    return this.random.pick(this.layers[0]!)[MODEL].type as Sort;
  }
}
