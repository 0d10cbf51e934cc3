// Whether the controller can compile a CEL expression of spec.kubelet. It follows arithmetic, comparisons, conditionals
// and the usual functions. Of an expression with anything else, such as a list, it says nothing.

/** What Go's parser of quantities takes, as the source of a pattern. It reads a number without digits as 0. */
export const GO_QUANTITY = "(?=.)[+-]?[0-9]*(?:[.][0-9]*)?(?:[KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?";

/** A reservation that is not one is an expression. */
export const WHOLE_QUANTITY = new RegExp(`^${GO_QUANTITY}$`);

type Type = "int" | "double" | "bool" | "string";

const VARIABLES = new Map<string, Type>([
  ["vcpus", "int"],
  ["memory_mib", "int"],
  ["default_enis", "int"],
  ["ips_per_eni", "int"],
  ["max_pods", "int"],
  ["instance_type", "string"],
]);

/** Names that CEL has and that are not followed here. */
const OTHER_NAMES =
  /^(?:u?int|double|bool|string|bytes|list|map|type|dyn|null(?:_type)?|google|has|size|matches|duration|timestamp)$/;
const TEXT_TESTS = ["startsWith", "endsWith", "contains", "matches"];

/** From the loosest to the tightest. */
const OPERATORS = [["||"], ["&&"], ["==", "!=", "<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];

const TOKEN = /"[^"\n]*"|'[^'\n]*'|\d*\.\d+(?:[eE][+-]?\d+)?|\d+(?:[eE][+-]?\d+)?|\w+|[=!<>]=|&&|\|\||\S/g;

/** Lists, maps, escapes, comments, and the rarer forms of literals. */
const NOT_FOLLOWED = /[[{\\`]|\/\/|"{3}|'{3}|\b[rRbB]{1,2}["']|\b0[xX]|\d[uU]\b/;
const LONGEST_FOLLOWED = 1000;

class Refused extends Error {}
class NotFollowed extends Error {}

const isNumber = (type: Type | undefined): boolean => type === "int" || type === "double";

function resultOf(operator: string, left: Type, right: Type): Type {
  const refusal = (hint: string): Refused => new Refused(`it has ${left} ${operator} ${right}${hint}`);
  if (left !== right) {
    throw refusal(isNumber(left) && isNumber(right) ? ", and CEL does not mix them. Convert with double(…)" : "");
  }
  if (/[=<>]/.test(operator)) return "bool";
  if (operator === "&&" || operator === "||") {
    if (left === "bool") return left;
  } else if (operator === "%" ? left === "int" : isNumber(left) || (operator === "+" && left === "string")) return left;
  throw refusal(", which CEL does not define");
}

function resultOfCall(name: string, args: readonly Type[]): Type {
  if (name === "min" || name === "max") {
    if (args.length !== 2 || !args.every(isNumber)) throw new Refused(`${name} takes two numbers`);
    return args.includes("double") ? "double" : "int";
  }
  if (name === "int" || name === "double") {
    if (args.length !== 1 || args[0] === "bool") throw new Refused(`${name} takes one number or string`);
    return name;
  }
  if (OTHER_NAMES.test(name)) throw new NotFollowed();
  throw new Refused(`there is no function ${name}`);
}

/** Parses and finds the type in one pass. */
class Checker {
  private position = 0;

  constructor(private readonly tokens: readonly string[]) {}

  whole(): Type {
    const type = this.conditional();
    if (this.position < this.tokens.length) throw this.unexpected();
    return type;
  }

  private unexpected(): Refused {
    const token = this.tokens[this.position];
    return new Refused(token === undefined ? "it ends too soon" : `${token} is not expected there`);
  }

  private take(...choices: string[]): string | undefined {
    return choices.includes(this.tokens[this.position] ?? "") ? this.tokens[this.position++] : undefined;
  }

  private expect(token: string): void {
    if (!this.take(token)) throw this.unexpected();
  }

  private conditional(): Type {
    const test = this.binary(0);
    if (!this.take("?")) return test;
    const first = this.binary(0);
    this.expect(":");
    const second = this.conditional();
    if (test !== "bool") throw new Refused("what stands before ? is not true or false");
    if (first !== second) throw new Refused(`one choice is ${first} and the other ${second}`);
    return first;
  }

  private binary(level: number): Type {
    const operators = OPERATORS[level];
    if (!operators) return this.unary();
    let type = this.binary(level + 1);
    for (let operator; (operator = this.take(...operators));) type = resultOf(operator, type, this.binary(level + 1));
    return type;
  }

  private unary(): Type {
    const sign = this.take("-", "!");
    // CEL cancels two signs before it looks at the type.
    if (sign && this.take("-", "!")) throw new NotFollowed();
    const type = this.member();
    if (sign === "-" ? !isNumber(type) : sign && type !== "bool") throw new Refused(`it has ${sign} before ${type}`);
    return type;
  }

  private member(): Type {
    let type = this.primary();
    while (this.take(".")) {
      const name = this.tokens[this.position] ?? "";
      if (!/^[A-Za-z_]/.test(name)) throw this.unexpected();
      if (name === "size") throw new NotFollowed();
      if (type !== "string" || !this.take(...TEXT_TESTS)) throw new Refused(`${type} has no ${name}`);
      this.expect("(");
      if (this.args().join() !== "string") throw new Refused(`${name} takes one string`);
      type = "bool";
    }
    return type;
  }

  private args(): Type[] {
    const types: Type[] = [];
    while (!this.take(")")) {
      if (types.length > 0) this.expect(",");
      types.push(this.conditional());
    }
    return types;
  }

  private primary(): Type {
    if (this.take("(")) {
      const type = this.conditional();
      this.expect(")");
      return type;
    }
    // A dot before a name means the outermost scope, which is the only one here.
    if (/^[A-Za-z_]/.test(this.tokens[this.position + 1] ?? "")) this.take(".");
    const token = this.tokens[this.position] ?? "";
    if (!/^(?:\w|[."'].)/.test(token)) throw this.unexpected();
    this.position++;
    if (/^["']/.test(token)) return "string";
    if (/^[\d.]/.test(token)) return /^\d+$/.test(token) ? "int" : "double";
    if (token === "true" || token === "false") return "bool";
    if (this.take("(")) return resultOfCall(token, this.args());
    const type = VARIABLES.get(token);
    if (type) return type;
    if (OTHER_NAMES.test(token)) throw new NotFollowed();
    throw new Refused(`there is no variable ${token}. The variables are ${[...VARIABLES.keys()].join(", ")}`);
  }
}

/** Why it does not compile, as a clause. Nothing if it does, or may. */
export function expressionFault(source: string): string | undefined {
  if (source.length > LONGEST_FOLLOWED || NOT_FOLLOWED.test(source)) return undefined;
  try {
    const type = new Checker(source.match(TOKEN) ?? []).whole();
    return isNumber(type) ? undefined : `it gives a ${type}, not a number`;
  } catch (error) {
    if (error instanceof Refused) return error.message;
    if (error instanceof NotFollowed) return undefined;
    throw error;
  }
}
