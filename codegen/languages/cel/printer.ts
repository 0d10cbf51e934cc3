// CEL has errors where the IR has absence, so a value is an expression with the guards that make it safe.
// What depends on the resource alone becomes a variable: it is evaluated once, and has a cost limit of its own.
import { RESOURCE } from "../../ir/nodes.ts";
import type { Condition, DataType, Loop, Node, NodeOf, Value } from "../../ir/nodes.ts";
import { printRegex, printRegexOperand } from "../../ir/regex.ts";
import { freeVariables, identityOf, isAbsent, staticType } from "../../ir/traverse.ts";
import { hintFor } from "../hints.ts";
import { Inexpressible, refuseNative } from "../inexpressible.ts";
import { Names } from "../names.ts";
import { FROM_TEXT } from "./conversions.ts";
import { asType, entry, isNumber, orNull, type Guarded } from "./guarded.ts";
import { comparison, conditional, enclose, isIdentifier, join, literal, negate, quote, raw } from "./syntax.ts";
import { RESERVED, tight, type Code } from "./syntax.ts";

export interface CelVariable {
  readonly name: string;
  readonly expression: string;
  readonly description?: string;
}

/** The expression of each IR variable. */
type Scope = Readonly<Record<string, Guarded>>;

const RE2 = { syntax: "re2" } as const;
const HOLE = "\0";

/** A match costs the text's length / 10 times the pattern's / 4, and an expression may cost a million. */
const LONGEST_PATTERN = 2400;
const LONGEST_INLINE_PATTERN = 120;

/** The name under which the engine holds the resource. */
type Subject = "object" | "oldObject";

export class CelPrinter {
  readonly #names = new Names(RESERVED);
  readonly #variables = new Map<string, CelVariable>();
  #subject: Subject = "object";

  /** Those that the printed expressions need, each after the ones that it uses. */
  get variables(): CelVariable[] {
    return [...this.#variables.values()];
  }

  print(condition: Condition, subject: Subject = "object"): Code {
    this.#subject = subject;
    return this.#condition(condition, this.#root);
  }

  get #root(): Scope {
    return { [RESOURCE.name]: { guards: [], text: this.#subject, type: "map" } };
  }

  #condition(node: Condition, scope: Scope): Code {
    const test = (operands: readonly Guarded[], code: Code): Code =>
      join("&&", [...operands.flatMap(({ guards }) => guards), code]);

    switch (node.kind) {
      case "constant":
        return tight(String(node.value));
      case "not":
        return negate(this.#condition(node.condition, scope));
      case "all":
      case "any":
        return join(
          node.kind === "all" ? "&&" : "||",
          node.conditions.map((part) => this.#condition(part, scope)),
        );
      case "is": {
        if (node.type !== "present") return join("&&", this.#typed(node.of, node.type, scope).guards);
        const value = this.#value(node.of, scope);
        return value.type ? join("&&", value.guards) : test([value], comparison(`${value.text} != null`));
      }
      case "equals": {
        const needsNoTest = node.type !== "number" && node.right.kind === "literal";
        const left = needsNoTest ? this.#value(node.left, scope) : this.#typed(node.left, node.type, scope);
        const right = this.#typed(node.right, node.type, scope);
        return test([left, right], comparison(`${left.text} == ${right.text}`));
      }
      case "order": {
        const [left, right] = [this.#typed(node.left, "number", scope), this.#typed(node.right, "number", scope)];
        return test([left, right], comparison(`${left.text} ${node.operator} ${right.text}`));
      }
      case "oneOf": {
        const value = this.#typed(node.of, "string", scope);
        return test([value], comparison(`${value.text} in ${literal(node.options)}`));
      }
      case "substring": {
        const [text, part] = [this.#typed(node.of, "string", scope), this.#typed(node.part, "string", scope)];
        return test([text, part], tight(`${text.text}.${node.test}(${part.text})`));
      }
      case "matches": {
        const isCostly = printRegex(node.pattern, RE2).length > LONGEST_INLINE_PATTERN && dependsOnResourceAlone(node);
        if (!isCostly) return this.#matches(node, scope);
        return tight(this.#hoist(node, `${hintFor(node)} matches`, () => this.#matches(node, this.#root).text));
      }
      case "some": {
        const sought = soughtText(node);
        if (sought) {
          const [list, text] = [this.#typed(node.of, "list", scope), this.#typed(sought, "string", scope)];
          return test([list, text], comparison(`${text.text} in ${list.text}`));
        }
        return this.#loop(node, scope, (collection, variable, inner, isMember) => {
          const body = join("&&", [
            ...isMember,
            ...(node.condition.kind === "constant" ? [] : [this.#condition(node.condition, inner)]),
          ]);
          return test([collection], tight(enclose(`${collection.text}.exists(${variable},`, body.text)));
        });
      }
      case "isResource":
        return this.#isResource(node, scope);
      case "named": {
        const { condition } = node;
        if (!dependsOnResourceAlone(node)) return this.#condition(condition, scope);
        const print = (): Code =>
          condition.kind === "matches" ? this.#matches(condition, this.#root) : this.#condition(condition, this.#root);
        return tight(this.#hoist(node, node.label.name, () => print().text));
      }
      case "located":
        return this.#condition(node.condition, scope);
      case "native":
        return refuseNative(node);
    }
  }

  #matches({ of, pattern, hole }: NodeOf<"matches">, scope: Scope): Code {
    const text = this.#typed(of, "string", scope);
    const filling = hole && this.#typed(hole, "string", scope);
    const quoted = ` + r'(?:\\Q' + ${filling?.text}.replace(r'\\E', r'\\E\\\\E\\Q') + r'\\E)' + `;
    const regex = withinCostLimit(printRegex(pattern, { ...RE2, hole: HOLE }))
      .split(HOLE)
      .map(raw)
      .join(quoted);
    return join("&&", [...text.guards, ...(filling?.guards ?? []), tight(`${text.text}.matches(${regex})`)]);
  }

  #isResource({ of, ids }: NodeOf<"isResource">, scope: Scope): Code {
    const { guards, text } = this.#typed(of, "map", scope);
    const field = (key: string): string => (text === this.#subject ? `${text}.${key}` : `${text}.?${key}.orValue('')`);
    const options = [...new Set(ids.map(({ apiVersion }) => apiVersion))].map((version) => {
      const kinds = ids.filter(({ apiVersion }) => apiVersion === version).map(({ kind }) => kind);
      const isKind = `${field("kind")} ${kinds.length > 1 ? `in ${literal(kinds)}` : `== ${kinds.map(quote).join("")}`}`;
      return join("&&", [comparison(`${field("apiVersion")} == ${quote(version)}`), comparison(isKind)]);
    });
    return join("&&", [...guards, join("||", options)]);
  }

  #value(node: Value, scope: Scope): Guarded {
    const isTrivial = node.kind === "literal" || node.kind === "variable";
    if (isTrivial || !dependsOnResourceAlone(node)) return this.#inline(node, scope);
    return { guards: [], text: this.#hoist(node, hintFor(node), () => orNull(this.#inline(node, this.#root))) };
  }

  #inline(node: Value, scope: Scope): Guarded {
    const computed = (operands: readonly Guarded[], text: string): Guarded => ({
      guards: operands.flatMap(({ guards }) => guards),
      text,
      type: staticType(node),
    });

    switch (node.kind) {
      case "variable": {
        const variable = scope[node.name];
        if (!variable) throw new Error("a value from inside a loop is used outside it");
        return variable;
      }
      case "literal":
        return computed([], typeof node.value === "object" ? `dyn(${literal(node.value)})` : literal(node.value));
      case "field": {
        const { guards, text } = this.#parent(node.of, scope);
        if (isIdentifier(node.key)) {
          return { guards: [...guards, tight(`has(${text}.${node.key})`)], text: `${text}.${node.key}` };
        }
        return entry({ guards, text }, computed([], quote(node.key)));
      }
      case "lookup":
        return entry(this.#typed(node.of, "map", scope), this.#typed(node.key, "string", scope));
      case "orElse": {
        const isPresent = this.#condition({ kind: "is", of: node.of, type: "present" }, scope);
        return this.#either(isPresent, { ...this.#value(node.of, scope), guards: [] }, node.fallback, scope);
      }
      case "choose":
        return this.#either(
          this.#condition(node.condition, scope),
          this.#value(node.then, scope),
          node.otherwise,
          scope,
        );
      case "convert":
        return this.#convert(node, scope);
      case "arithmetic": {
        const [left, right] = [this.#typed(node.left, "number", scope), this.#typed(node.right, "number", scope)];
        return computed([left, right], `(${left.text} ${node.operator} ${right.text})`);
      }
      case "capture": {
        const { guards, text } = this.#typed(node.of, "string", scope);
        const before = `^${printRegexOperand(node.before, RE2)}`;
        withinCostLimit(before.repeat(3));
        const both = raw(`${before}${printRegex(node.run, RE2)}*`);
        const found = { guards: [...guards, tight(`${text}.matches(${raw(before)})`)], text };
        return computed([found], `${text}.find(${both}).substring(size(${text}.find(${raw(before)})))`);
      }
      case "findAll": {
        const text = this.#typed(node.of, "string", scope);
        return computed([text], `dyn(${text.text}.findAll(${raw(withinCostLimit(printRegex(node.pattern, RE2)))}))`);
      }
      case "sum":
        return this.#loop(node, scope, (collection, variable, inner, isMember) => {
          const term = this.#typed(node.term, "number", inner);
          const where = node.where.kind === "constant" ? [] : [this.#condition(node.where, inner)];
          const counts = join("&&", [...isMember, ...where, ...term.guards]);
          const terms = enclose(`${collection.text}.map(${variable},`, `${counts.text}, ${term.text}`);
          return computed([], `(${conditional(join("&&", collection.guards), `double(${terms}.sum())`, "0.0")})`);
        });
      case "related":
        throw new Inexpressible("It looks up other objects, which CEL cannot do.");
      case "namedValue":
        return this.#inline(node.of, scope);
    }
  }

  /** The steps of a path share its variable: each variable adds to the time that a policy takes to compile. */
  #parent(node: Value, scope: Scope): Guarded {
    const isStep = node.kind === "field" && !this.#variables.has(this.#keyOf(node));
    return asType(isStep ? this.#inline(node, scope) : this.#value(node, scope), "map");
  }

  #either(test: Code, then: Guarded, otherwise: Value, scope: Scope): Guarded {
    if (isAbsent(otherwise)) return { ...then, guards: [test, ...then.guards] };
    const other = otherwise.kind === "choose" ? this.#inline(otherwise, scope) : this.#value(otherwise, scope);
    const operand = (value: Guarded): string => (value.guards.length > 0 ? enclose("(", orNull(value)) : orNull(value));
    return { guards: [], text: enclose("(", conditional(test, operand(then), operand(other))) };
  }

  #convert({ of, to }: NodeOf<"convert">, scope: Scope): Guarded {
    const { grammar, read } = FROM_TEXT[to];
    const { guards, text } = this.#typed(of, "string", scope);
    const fits = grammar ? [tight(`${text}.matches(${grammar})`)] : [];
    if (to !== "quantity" || staticType(of) === "string")
      return { guards: [...guards, ...fits], text: read(text), type: "number" };
    const value = this.#value(of, scope);
    const isText = comparison(`type(${text}) == string`);
    const isQuantity = join("||", [isNumber(text), join("&&", [isText, ...fits])]);
    const amount = enclose("(", conditional(isText, read(text), `double(${text})`));
    return { guards: [...value.guards, isQuantity], text: amount, type: "number" };
  }

  #typed(node: Value, type: DataType, scope: Scope): Guarded {
    return asType(this.#value(node, scope), type);
  }

  #loop<Result>(
    { of, item, key }: Loop,
    scope: Scope,
    print: (collection: Guarded, variable: string, inner: Scope, isMember: Code[]) => Result,
  ): Result {
    const collection = this.#typed(of, key === undefined ? "list" : "map", scope);
    const inUse = Object.values(scope).map(({ text }) => text);
    const variable = new Names([...RESERVED, ...inUse]).fresh(key ?? item);
    const bound = { guards: [], text: variable };
    if (key === undefined) return print(collection, variable, { ...scope, [item]: bound }, []);
    const value = { guards: [], text: `${collection.text}[${variable}]` };
    return print(collection, variable, { ...scope, [key]: bound, [item]: value }, [
      comparison(`${value.text} != null`),
    ]);
  }

  #keyOf(node: Node): string {
    return `${this.#subject} ${identityOf(node)}`;
  }

  #hoist(node: Node, hint: string, print: () => string): string {
    const identity = this.#keyOf(node);
    let variable = this.#variables.get(identity);
    if (!variable) {
      const expression = print();
      const description = "label" in node ? node.label.description : undefined;
      variable = {
        name: this.#names.fresh(this.#subject === "object" ? hint : `old ${hint}`),
        expression,
        description,
      };
      this.#variables.set(identity, variable);
    }
    return `variables.${variable.name}`;
  }
}

/** The text, if the loop only looks for one in a list. `in` costs a fraction of what a comprehension does. */
function soughtText({ item, key, condition }: NodeOf<"some">): Value | undefined {
  if (key !== undefined || condition.kind !== "equals" || condition.type !== "string") return undefined;
  const isItem = (side: Value): boolean => side.kind === "variable" && side.name === item;
  const other = isItem(condition.left) ? condition.right : isItem(condition.right) ? condition.left : undefined;
  return other && !freeVariables(other).has(item) ? other : undefined;
}

function dependsOnResourceAlone(node: Node): boolean {
  return [...freeVariables(node)].every((name) => name === RESOURCE.name);
}

function withinCostLimit(regex: string): string {
  if (regex.length <= LONGEST_PATTERN) return regex;
  throw new Inexpressible(`A pattern of ${regex.length} characters would exceed CEL's cost limit on 16 KB of text.`);
}
