// An absent value is undefined in Rego, and a condition is a run of statements. Negations and alternatives become
// helper functions of plain variables, because `not f(x.y)` is undefined, rather than true, when x.y is.
import {
  mirrored,
  RESOURCE,
  type Condition,
  type Conversion,
  type DataType,
  type Loop,
  type Node,
  type NodeOf,
  type RelatedType,
  type Value,
} from "../../ir/nodes.ts";
import { freeVariables, identityOf, staticType } from "../../ir/traverse.ts";
import { wordsToTryFirst } from "../../simplify/mentions.ts";
import { hintFor, oneLine } from "../hints.ts";
import { refuseNative } from "../inexpressible.ts";
import { Body } from "./body.ts";
import { casesOf } from "./cases.ts";
import { Helpers, labelOf, type Helper } from "./helpers.ts";
import { capturePattern, patternAround, patternInParts, wholePattern } from "./patterns.ts";
import { RUNTIME } from "./runtime.ts";
import { among, call, clause, indent, literal, quote, select } from "./syntax.ts";

/** What the target's own Rego provides. */
export interface Envelope {
  /** Its names, without their leading underscore. */
  readonly reserved?: readonly string[];
  /**
   * Statements that bind `resource` to each object that the engine knows of these types, and perhaps to others.
   * With `local`, those of the subject's namespace are enough.
   */
  readonly source: (types: readonly RelatedType[], local: boolean) => string[];
  /** Nobody will read it, so names are short and patterns share their long parts. */
  readonly isCompact?: boolean;
}

const TYPE_TESTS: Readonly<Record<DataType, string>> = {
  string: "is_string",
  number: "is_number",
  boolean: "is_boolean",
  list: "is_array",
  map: "is_object",
};

const CONVERSIONS: Readonly<Record<Exclude<Conversion, "length">, keyof typeof RUNTIME>> = {
  byteLength: "_byte_length",
  integer: "_integer",
  milliseconds: "_milliseconds",
  quantity: "_quantity",
};

export interface Use {
  /** What the helpers that have no name of their own are named after. */
  readonly owner: string;
  /**
   * Where the resource is, such as `input`. Its helpers are then rules, which every engine works out once. Without it
   * the resource is the variable `resource`, and they are functions of that, which Wasm works out at each call.
   */
  readonly subject?: string;
}

/** Prints conditions for one package. Helpers are shared by everything that it prints. */
export class RegoPrinter {
  readonly #helpers: Helpers;
  readonly #envelope: Envelope;
  #use: Use = { owner: "" };

  constructor(envelope: Envelope) {
    const { reserved = [], isCompact } = (this.#envelope = envelope);
    this.#helpers = new Helpers([...reserved, ...Object.keys(RUNTIME).map((name) => name.slice(1))], isCompact);
  }

  /**
   * Statements that hold where the condition does, and every helper that they need, callers first.
   * `others` are the variables that the statements bind to related objects.
   */
  print(condition: Condition, use: Use): { statements: string[]; helpers: Helper[]; others: string[] } {
    this.#use = use;
    const body = new Body([RESOURCE.name], use.subject);
    const helpers = this.#helpers.neededBy(() => this.#condition(condition, body));
    return { statements: body.statements, helpers, others: body.others };
  }

  #condition(node: Condition, body: Body): void {
    switch (node.kind) {
      case "constant":
        return node.value ? undefined : body.add("false");
      case "not":
        return body.add(`not ${this.#test(node.condition, body)}`);
      case "all":
        return node.conditions.forEach((part) => this.#condition(part, body));
      case "any":
      case "named":
        return body.add(this.#test(node, body));
      case "located":
        return this.#condition(node.condition, body);
      case "is": {
        const term = this.#value(node.of, body);
        return body.add(node.type === "present" ? `${term} != null` : `${TYPE_TESTS[node.type]}(${term})`);
      }
      case "equals": {
        if (node.left.kind === "literal") return this.#condition(mirrored(node), body);
        const isTyped = [node.left, node.right].some((side) => staticType(side) === node.type);
        const left = isTyped ? this.#value(node.left, body) : this.#typed(node.left, node.type, body);
        return body.add(`${left} == ${this.#value(node.right, body)}`);
      }
      case "order":
        return body.add(this.#infix(node.left.kind === "literal" ? mirrored(node) : node, body));
      case "oneOf":
        return body.add(`${this.#value(node.of, body)} ${among([...new Set(node.options)].map(quote))}`);
      case "substring": {
        const [text, part] = [node.of, node.part].map((operand) => this.#typed(operand, "string", body));
        return body.add(`${node.test.toLowerCase()}(${text}, ${part})`);
      }
      case "matches": {
        const text = this.#typed(node.of, "string", body);
        for (const word of wordsToTryFirst(node.pattern)) body.add(`contains(${text}, ${quote(word)})`);
        return body.add(`regex.match(${this.#pattern(node, body)}, ${text})`);
      }
      case "some":
        return this.#loop(node, [node.condition], body, () => this.#condition(node.condition, body));
      case "isResource":
        return this.#isResource(node, body);
      case "native":
        return refuseNative(node);
    }
  }

  #value(node: Value, body: Body): string {
    switch (node.kind) {
      case "variable":
        return body.variable(node.name);
      case "literal":
        return literal(node.value);
      case "field": {
        const map = this.#value(node.of, body);
        // Between brackets, `opa fmt` would undo the escapes.
        return /[^ -~]/.test(node.key) ? `${map}[${body.bind("key", quote(node.key))}]` : select(map, node.key);
      }
      case "lookup": {
        const map = this.#value(node.of, body);
        const key = this.#typed(node.key, "string", body);
        return `${node.of.kind === "literal" ? body.bind("table", map) : map}[${key}]`;
      }
      case "convert":
        if (node.to === "length") return `count(${this.#typed(node.of, "string", body)})`;
        return `${this.#runtime(CONVERSIONS[node.to])}(${this.#value(node.of, body)})`;
      case "arithmetic":
        return body.bind(hintFor(node), this.#infix(node, body));
      case "capture": {
        const text = this.#typed(node.of, "string", body);
        return body.bind("captured", `regex.find_all_string_submatch_n(${capturePattern(node)}, ${text}, 1)[0][1]`);
      }
      case "findAll": {
        const text = this.#typed(node.of, "string", body);
        const matches = `regex.find_all_string_submatch_n(${wholePattern(node.pattern)}, ${text}, -1)`;
        return body.bind("found", `[each_match[0] | some each_match in ${matches}]`);
      }
      case "orElse":
      case "choose":
      case "sum":
        return this.#helperValue(node, node, body);
      case "related":
        return this.#related(node);
      case "namedValue":
        return this.#helperValue(node, node.of, body);
    }
  }

  /** The term, behind a type test unless its type is certain: Rego orders and compares across types. */
  #typed(node: Value, type: DataType, body: Body): string {
    const term = this.#value(node, body);
    if (staticType(node) !== type) body.add(`${TYPE_TESTS[type]}(${term})`);
    return term;
  }

  #related(node: NodeOf<"related">): string {
    const { types, local } = node;
    const source = this.#envelope.source(types, local);
    return this.#helpers.use(`${identityOf(types)} ${source.join()}`, () => {
      const name = this.#helpers.freshName(`all ${hintFor(node)}`);
      const body = new Body([RESOURCE.name]);
      this.#isResource({ kind: "isResource", of: RESOURCE, ids: types }, body);
      return {
        name,
        text: `${name} := [resource |\n${indent([...source, ...body.statements])}\n]`,
      };
    });
  }

  #infix({ left, operator, right }: NodeOf<"order" | "arithmetic">, body: Body): string {
    return `${this.#typed(left, "number", body)} ${operator} ${this.#typed(right, "number", body)}`;
  }

  #pattern({ pattern, hole }: NodeOf<"matches">, body: Body): string {
    if (!hole) return this.#envelope.isCompact ? patternInParts(pattern, this.#helpers) : wholePattern(pattern);
    const text = this.#typed(hole, "string", body);
    return patternAround(pattern, () => body.bind("quoted", `${this.#runtime("_literal_pattern")}(${text})`));
  }

  #isResource({ of, ids }: NodeOf<"isResource">, body: Body): void {
    const object = this.#value(of, body);
    const kinds = [...new Set(ids.map(({ kind }) => quote(kind)))];
    const versions = [...new Set(ids.map(({ apiVersion }) => quote(apiVersion)))];
    body.add(`${object}.kind ${among(kinds)}`);
    if (ids.length === kinds.length * versions.length) return body.add(`${object}.apiVersion ${among(versions)}`);
    const pairs = ids.map(({ apiVersion, kind }) => literal([apiVersion, kind]));
    body.add(`[${object}.apiVersion, ${object}.kind] ${among(pairs)}`);
  }

  #loop<Result>({ of, item, key }: Loop, users: readonly Node[], body: Body, inside: () => Result): Result {
    const collection = this.#typed(of, key === undefined ? "list" : "map", body);
    const isUsed = (name: string): boolean => users.some((user) => freeVariables(user).has(name));
    const keys = key !== undefined && isUsed(key) ? [key] : [];
    const items = key !== undefined || isUsed(item) ? [item] : [];
    return body.declaring([...keys, ...items], () => {
      const declared = [...keys, ...items].map((name) => body.variable(name));
      body.statements.push(`some ${declared.join(", ") || "_"} in ${collection}`);
      if (of.kind === "related") body.others.push(...declared);
      if (key !== undefined) body.add(`${body.variable(item)} != null`);
      return inside();
    });
  }

  /** One statement that is safe to negate. */
  #test(node: Condition, body: Body): string {
    if (node.kind === "equals" && this.#isReference(node.left) && node.right.kind === "literal") {
      return `${this.#value(node.left, body)} == ${literal(node.right.value)}`;
    }
    const definition = node.kind === "named" ? node.condition : node;
    const options = definition.kind === "any" ? definition.conditions : [definition];
    return this.#function(node, body, (start) =>
      options.map((option) => {
        const inner = start([option]);
        this.#condition(option, inner.body);
        return clause(inner.head, inner.body.statements);
      }),
    );
  }

  /** A path from a variable or a rule, which is undefined without making the statement that holds it so. */
  #isReference(node: Value): boolean {
    if (node.kind === "field") return this.#isReference(node.of);
    return node.kind === "variable" || (node.kind === "namedValue" && this.#parametersOf(node).length === 0);
  }

  #parametersOf(node: Node): string[] {
    return [...freeVariables(node)].filter((name) => name !== RESOURCE.name || !this.#use.subject).sort();
  }

  #helperValue(node: Value, definition: Value, body: Body): string {
    const term = this.#function(node, body, (start) => {
      if (definition.kind === "sum") return [this.#sumClause(definition, start([definition]))];
      return casesOf(definition).map(({ conditions, value }) => {
        const inner = start([...conditions, value]);
        for (const condition of conditions) this.#condition(condition, inner.body);
        const result = this.#value(value, inner.body);
        // `opa fmt` leaves out a result of true, which is the default.
        return clause(result === "true" ? inner.head : `${inner.head} := ${result}`, inner.body.statements);
      });
    });
    return this.#parametersOf(node).length === 0 ? term : body.bind(hintFor(node), term);
  }

  #sumClause(node: NodeOf<"sum">, { head, body }: Opening): string {
    const term = this.#loop(node, [node.where, node.term], body, () => {
      // Through a helper, so that a loop inside the test cannot count a member twice.
      if (node.where.kind !== "constant") body.add(this.#test(node.where, body));
      return this.#typed(node.term, "number", body);
    });
    return `${head} := sum([${term} |\n${indent(body.statements)}\n])`;
  }

  /** Defines the node's helper unless it exists, and returns a call of it. */
  #function(node: Node, caller: Body, define: (start: (users: Node[]) => Opening) => string[]): string {
    const outer = this.#use;
    const parameters = this.#parametersOf(node);
    const name = this.#helpers.use(`${identityOf(node)} ${parameters.length}`, () => {
      const label = labelOf(node, outer.owner, parameters.length > 0);
      const fresh = this.#helpers.freshName(label.name);
      if ("label" in node) this.#use = { ...outer, owner: node.label.name };
      const clauses = define((users) => {
        const body = new Body([...freeVariables(node)].sort(), outer.subject);
        const used = (parameter: string): boolean => users.some((user) => freeVariables(user).has(parameter));
        const printed = parameters.map((parameter) => (used(parameter) ? body.variable(parameter) : "_"));
        return { head: call(fresh, printed), body };
      });
      this.#use = outer;
      const comment = oneLine(label.description ?? "");
      return { name: fresh, text: (comment && `# ${comment}\n`) + clauses.join("\n\n") };
    });
    return call(
      name,
      parameters.map((parameter) => caller.variable(parameter)),
    );
  }

  #runtime(name: keyof typeof RUNTIME): string {
    return this.#helpers.use(name, () => ({ name, text: RUNTIME[name] }));
  }
}

interface Opening {
  readonly head: string;
  readonly body: Body;
}
