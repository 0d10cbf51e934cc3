// Random conditions, written through the DSL as a user would write them.
import { Condition, NODE } from "../../../codegen/dsl/conditions.ts";
import * as dsl from "../../../codegen/dsl/index.ts";
import type { Dictionary, List, Numeric, Term, Text } from "../../../codegen/dsl/index.ts";
import { MODEL, type Collection } from "../../../codegen/dsl/terms.ts";
import { compileValue } from "../../../codegen/evaluate/closures.ts";
import { createContext } from "../../../codegen/evaluate/context.ts";
import { convert } from "../../../codegen/evaluate/convert.ts";
import type { DataMap } from "../../../codegen/ir/data.ts";
import { oddValue, valueFor } from "./documents.ts";
import { characterClass } from "./patterns.ts";
import type { Random } from "./random.ts";
import type { Scope, Sort } from "./scope.ts";
import { GRAMMARS, type Vocabulary } from "./vocabulary.ts";

export interface Setting {
  readonly vocabulary: Vocabulary;
  readonly objects: readonly DataMap[];
  /** How often to compute a value or relate two, from 0 to 100. JSON Schema can do little of either. */
  readonly ambition: number;
  /** A test of the resource's type. */
  readonly isOfType: () => Condition;
  /** The other objects, if the rule may look at them. */
  readonly others?: () => dsl.Related<Term>;
}

const SORTS: readonly Sort[] = ["string", "number", "boolean", "intOrString", "list", "map", "object"];
const CONVERTERS = { integer: "asInteger", milliseconds: "asDuration", quantity: "asQuantity" } as const;
const holds = (type: string) => (term: Term) => "values" in term[MODEL] && term[MODEL].values.type === type;
const isOdd: dsl.NativeFunction = ([text]) => (typeof text === "string" && text.length % 2 === 1 ? [{}] : []);

export class Conditions {
  readonly #random: Random;
  readonly #words: Vocabulary;

  constructor(private readonly setting: Setting) {
    this.#words = setting.vocabulary;
    this.#random = setting.vocabulary.random;
  }

  condition(scope: Scope, depth: number): Condition {
    const random = this.#random;
    if (depth <= 0) return this.#test(scope, 0);
    const inner = () => this.condition(scope, depth - 1);
    const parts = () =>
      random.several(random.percent(5) ? 0 : 2, 3, () => (random.percent(5) ? random.percent(50) : inner()));
    return random.weighted(
      [30, () => this.#test(scope, depth)],
      [10, () => dsl.not(inner())],
      [10, () => dsl.all(...parts())],
      [10, () => dsl.any(...parts())],
      [22, () => this.#quantified(this.#collection(scope, depth - 1), scope, depth - 1)],
      [this.setting.others ? 5 : 0, () => this.join(scope, depth - 1)],
      [5, () => inner().named(this.#words.awkward(), this.#words.awkward())],
      [4, () => inner().at(this.#field(scope, random.pick(SORTS), 0))],
      [1, () => inner().because(this.#words.awkward(), scope.pick("string"))],
      [1, () => inner().explainedBy(inner())],
      [3, () => this.#twice(inner(), inner())],
    );
  }

  /** Most have the ties that the evaluator keeps indexes for. */
  join(scope: Scope, depth: number): Condition {
    const random = this.#random;
    const includes = (...sides: Scope[]) => {
      const [whole, part] = sides.map((side) => side.pick("map", holds("string")) as Dictionary<Text>);
      return holds("string")(whole!) ? part!.every((key, value) => whole!.get(key).equals(value)) : true;
    };
    const test = (other: Term) => {
      const inner = scope.with(other);
      const tie = random.weighted<dsl.ConditionLike>(
        [3, () => inner.pick("string").equals(this.#text(scope, 1))],
        [1, () => scope.pick("number").equals(inner.pick("number"))],
        [2, () => includes(inner, scope)],
        [2, () => includes(scope, inner)],
        [2, () => true],
      );
      return dsl.all(tie, random.percent(30) || this.condition(inner, depth));
    };
    const others = this.setting.others!();
    return random.weighted(
      [5, () => others.some(test)],
      [1, () => others.every((other) => dsl.not(test(other)))],
      [2, () => this.#compared(others.count(test), scope, 0)],
      [
        1,
        () =>
          this.#compared(
            others.sum((other) => this.#number(scope.with(other), 1), test),
            scope,
            0,
          ),
      ],
    );
  }

  /** Printers share what occurs more than once. */
  #twice(shared: Condition, other: Condition): Condition {
    return dsl.any(dsl.all(shared, other), dsl.all(dsl.not(shared), dsl.not(other)));
  }

  #quantified(collection: Collection<Term[]>, scope: Scope, depth: number): Condition {
    if (this.#random.percent(5)) return collection.hasMembers();
    const quantifier = this.#random.pick(["some", "some", "every"] as const);
    return collection[quantifier]((...member) => this.condition(scope.with(...member), depth));
  }

  #isAmbitious(): boolean {
    return this.#random.percent(this.setting.ambition);
  }

  #test(scope: Scope, depth: number): Condition {
    const random = this.#random;
    const sort = random.percent(60) ? scope.nearestSort() : random.pick(["string", "number"] as const);
    const field = () => this.#field(scope, sort, depth);
    if (random.percent(3)) return this.setting.isOfType();
    if (random.percent(8) || sort === "object") {
      if (random.percent(60)) return random.percent(50) ? field().isPresent() : field().isAbsent();
      // The DSL has no word for this node.
      const type = random.pick(["string", "number", "boolean", "list", "map"] as const);
      return new Condition({ kind: "is", of: field()[NODE], type });
    }
    switch (sort) {
      case "string":
        return this.#textTest(scope, depth);
      case "number":
        return this.#compared(this.#number(scope, depth), scope, depth);
      case "boolean":
        return this.#field(scope, sort, depth).equals(this.#isAmbitious() ? scope.pick(sort) : random.percent(50));
      case "intOrString": {
        const mixed = this.#field(scope, sort, depth);
        return mixed.equals(random.percent(50) ? this.#likelyText(mixed) : this.#likelyNumber(mixed));
      }
      case "list":
        return this.#quantified(this.#field(scope, sort, depth), scope, depth - 1);
      case "map":
        return this.#field(scope, sort, depth).has(this.#key(scope, depth));
    }
  }

  #textTest(scope: Scope, depth: number): Condition {
    const [random, words] = [this.#random, this.#words];
    const text = this.#text(scope, depth);
    const other = () => (this.#isAmbitious() ? this.#text(scope, depth - 1) : words.word());
    const around = () => random.pick([words.word(), "", /^/, /$/, /\b/, /.?/]);
    const hole = () =>
      random.percent(40) ? this.#captured(text) : random.percent(30) ? dsl.text(words.word()) : scope.pick("string");
    return random.weighted(
      [20, () => text.equals(random.percent(50) ? other() : this.#likelyText(text))],
      [10, () => text.isOneOf(random.several(0, 4, () => this.#likelyText(text)))],
      [25, () => text[random.pick(["startsWith", "endsWith", "contains"] as const)](other())],
      [30, () => text.matches(random.pick(words.patterns))],
      [
        10,
        () =>
          text.matchesWith(hole(), (filling) =>
            dsl.seq(around(), dsl.repeat(filling, 1, 1 + random.below(2)), around()),
          ),
      ],
      [1, () => dsl.native("a test function", [text], isOdd)],
    );
  }

  #compared(number: Numeric, scope: Scope, depth: number): Condition {
    const method = this.#random.pick(["equals", "lessThan", "atMost", "greaterThan", "atLeast"] as const);
    if (this.#isAmbitious() && this.#random.percent(50)) return number[method](this.#number(scope, depth - 1));
    const bound = this.#likelyNumber(number);
    return this.#random.percent(10) ? dsl.number(bound)[method](number) : number[method](bound);
  }

  #key(scope: Scope, depth: number): Text | string {
    return this.#isAmbitious() ? this.#text(scope, depth - 1) : this.#words.word();
  }

  #field<Wanted extends Sort>(scope: Scope, sort: Wanted, depth: number) {
    return this.#varied(scope.pick(sort), scope, depth, () => scope.pick(sort));
  }

  /** The term, now and then with a fallback, a condition or a name. */
  #varied<Varied extends Term>(term: Varied, scope: Scope, depth: number, another: () => Varied): Varied {
    const [random, words] = [this.#random, this.#words];
    if (depth < 0 || random.percent(70)) return term;
    const test = () => this.condition(scope, depth - 1);
    const varied = random.weighted(
      [2, () => term.orElse(random.percent(80) ? valueFor(words, term[MODEL]) : oddValue(words))],
      [2, () => term.orElse(another())],
      [depth > 0 ? 1 : 0, () => term.onlyIf(test())],
      [depth > 0 ? 2 : 0, () => dsl.choose(test(), term, another())],
      [2, () => term.named(words.awkward(), words.awkward())],
    );
    return this.#varied(varied, scope, depth - 1, another);
  }

  #captured(text: Text): Text {
    const before = this.#random.pick([...this.#words.patterns, "", /.?/s, /\W*/]);
    return text.capture(
      before,
      characterClass(this.#random, () => this.#words.word()),
    );
  }

  #text(scope: Scope, depth: number): Text {
    const [random, words] = [this.#random, this.#words];
    const plain = () => scope.pick("string", (term) => !term[MODEL].description);
    if (depth < 0) return plain();
    const inner = () => this.#text(scope, depth - 1);
    const entry = () => {
      const map = this.#varied(scope.pick("map", holds("string")), scope, depth - 1, () => scope.pick("map"));
      return holds("string")(map) ? (map.get(this.#key(scope, depth)) as Text) : plain();
    };
    const table = () => Object.fromEntries(random.several(0, 4, () => [words.word(), words.word()]));
    const ambition = this.setting.ambition;
    const text = random.weighted(
      [300, plain],
      [50, entry],
      [20, () => dsl.text(words.word())],
      [15, () => scope.pick("intOrString").asText()],
      [ambition, () => dsl.lookUp(table(), inner())],
      [ambition * 2, () => this.#captured(inner())],
    );
    return this.#varied(text, scope, depth, inner);
  }

  #number(scope: Scope, depth: number): Numeric {
    const random = this.#random;
    if (depth < 0) return scope.pick("number");
    const inner = () =>
      random.percent(40) ? dsl.number(random.pick(this.#words.numbers)) : this.#number(scope, depth - 1);
    const parsed = (grammar = random.pick(GRAMMARS)) => {
      const text = scope.pick("string", (term) => term[MODEL].description === grammar);
      return this.#varied(text, scope, depth - 1, () => this.#text(scope, depth - 1))[CONVERTERS[grammar]]();
    };
    const test = (...member: Term[]) => this.condition(scope.with(...member), depth - 1);
    const term = (...member: Term[]) => this.#number(scope.with(...member), depth - 1);
    const collection = () => this.#collection(scope, depth - 1);
    const ambition = this.setting.ambition;
    const number = random.weighted(
      [100, () => scope.pick("number")],
      [15, () => scope.pick("intOrString").asNumber()],
      [40, () => this.#text(scope, depth - 1).length()],
      [ambition, () => this.#text(scope, depth - 1).byteLength()],
      [ambition, () => this.#field(scope, "intOrString", depth - 1).asQuantity()],
      [ambition * 5, parsed],
      [ambition * 2, () => this.#number(scope, depth - 1)[random.pick(["plus", "minus", "times"] as const)](inner())],
      [depth > 0 ? ambition * 2 : 0, () => collection().count(random.percent(70) ? test : undefined)],
      [depth > 0 ? ambition * 2 : 0, () => collection().sum(term, random.percent(40) ? test : undefined)],
    );
    return this.#varied(number, scope, depth, inner);
  }

  #collection(scope: Scope, depth: number): Collection<Term[]> {
    const [random, words] = [this.#random, this.#words];
    return random.weighted<List<Term> | Dictionary<Term>>(
      [150, () => this.#field(scope, "list", depth)],
      [120, () => this.#field(scope, "map", depth)],
      [20, () => dsl.texts(random.several(0, 3, () => words.word()))],
      [this.setting.ambition, () => this.#text(scope, depth).findAll(random.pick(words.findable))],
    ) as Collection<Term[]>;
  }

  /** What the term is in one of the documents, unless it depends on a loop. */
  #observed(term: Term): unknown {
    return compileValue(term[NODE])(createContext({ object: this.#random.pick(this.setting.objects) }));
  }

  #likelyText(term: Term): string {
    const observed = this.#observed(term);
    return typeof observed === "string" && observed.length < 40 ? observed : this.#words.word();
  }

  #likelyNumber(term: Term): number {
    const [random, node] = [this.#random, term[NODE]];
    const amounts = node.kind === "convert" && this.#words.amounts[node.to as keyof typeof CONVERTERS];
    const observed = amounts ? convert(node.to, random.pick(amounts)) : this.#observed(term);
    return typeof observed === "number" ? observed : random.pick([0, 1, 2, 3, ...this.#words.numbers]);
  }
}
