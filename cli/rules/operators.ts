// To JavaScript a DSL value is an object: always truthy, and equal to nothing. No object can notice that it is being
// tested, so a rule's source is rewritten as it loads, to pass each such operand through a guard.
import { isStandIn, isUncalledMethod } from "../../codegen/compile/mistakes/strict.ts";

/** As much of Babel's interface as is used here. jiti bundles Babel, and has no types for it. */
interface Syntax {
  readonly type: string;
  [part: string]: unknown;
}
interface Babel {
  readonly template: { expression(code: string): (parts: Record<string, unknown>) => Syntax };
  readonly types: { stringLiteral(text: string): Syntax };
}
type Visitor = Record<string, { exit(path: { node: Syntax; parent: Syntax }): void }>;

const GUARDS = "karplint.guards";

const ADVICE: readonly [RegExp, string][] = [
  [/^&&/, "Use all(a, b) or a.and(b)."],
  [/^\|\|/, "Use any(a, b) or a.or(b), or .orElse() for a default."],
  [/^\?\?/, "Use .orElse()."],
  [/^!$/, "Use not(), or .isAbsent()."],
  [/^[=!]=|^switch/, "Use .equals(), .isOneOf() or .isAbsent()."],
  [/^[<>]=?$/, "Use .lessThan(), .atMost(), .greaterThan() or .atLeast()."],
  [/^\?:/, "Use choose() for a value, or all(), any() and not() for a condition."],
  [/^(?:if|while|Boolean)/, "Return one condition, made with all(), any() and not()."],
  [/^in$/, "Use .has(), or .some()."],
  [/^\$/, "Use .startsWith(), .endsWith() or .matchesWith(), or .because() for a message."],
  [/^\.get/, "Use lookUp(table, value)."],
  [/^\.(?:includes|indexOf|lastIndexOf|has)/, "Use value.isOneOf(list)."],
  [/^\./, "Use any(...list.map(test)) or all(...list.map(test))."],
];

const BY_TEST = ["some", "every", "filter", "find", "findIndex", "findLast", "findLastIndex"];
const BY_VALUE = ["includes", "indexOf", "lastIndexOf", "has", "get"];

function operand<Operand>(value: Operand, operator: string): Operand {
  if (isUncalledMethod(value)) throw new Error(`${(value as () => unknown).name} is a method: call it.`);
  if (!isStandIn(value)) return value;
  const advice = ADVICE.find(([operators]) => operators.test(operator))?.[1] ?? "Use .plus(), .minus() or .times().";
  throw new Error(
    `JavaScript's \`${operator}\` is used on a DSL value, which has no value until an engine runs the rule. ${advice}`,
  );
}

/** An array, a set or a map tests its argument, or what its argument returns, out of sight. */
function searched(collection: unknown, method: string): unknown {
  if (!(Array.isArray(collection) || collection instanceof Set || collection instanceof Map)) return collection;
  const guard = (value: unknown): unknown => operand(value, `.${method}()`);
  return {
    [method]: (sought: unknown, ...rest: unknown[]): unknown => {
      const isTest = typeof sought === "function" && BY_TEST.includes(method);
      // `filter(Boolean)` is the usual way to drop the parts that this cluster does not need.
      const given = isTest
        ? sought === Boolean
          ? sought
          : (...args: unknown[]) => guard(sought(...args))
        : guard(sought);
      return Reflect.apply(Reflect.get(collection, method), collection, [given, ...rest]);
    },
  };
}

/** A Babel plugin. */
export function guardOperators({ template, types }: Babel): { visitor: Visitor } {
  Reflect.set(globalThis, Symbol.for(GUARDS), { operand, searched });

  function guarded(node: unknown, word: unknown, guard = "operand"): unknown {
    const { type, loc } = (node ?? {}) as Partial<Syntax>;
    if (type === undefined || ["PrivateName", "Super", "SpreadElement"].includes(type)) return node;
    const call = template.expression(`globalThis[Symbol.for("${GUARDS}")].${guard}(%%node%%, %%word%%)`);
    // With its position, the call stays on the line that a stack trace should name.
    return Object.assign(call({ node, word: types.stringLiteral(String(word)) }), { loc });
  }

  const guarding = (parts: readonly string[], word?: string): Visitor[string] => ({
    exit({ node }) {
      if (["typeof", "void", "delete", "instanceof", "="].includes(node.operator as string)) return;
      for (const part of parts) node[part] = guarded(node[part], word ?? node.operator);
    },
  });

  return {
    visitor: {
      // The right side is only passed on, so `cluster.runs(…) && condition` is sound.
      LogicalExpression: guarding(["left"]),
      BinaryExpression: guarding(["left", "right"]),
      UnaryExpression: guarding(["argument"]),
      ConditionalExpression: guarding(["test"], "?:"),
      IfStatement: guarding(["test"], "if"),
      "WhileStatement|DoWhileStatement|ForStatement": guarding(["test"], "while"),
      SwitchStatement: guarding(["discriminant"], "switch"),
      AssignmentExpression: {
        exit({ node }) {
          const left = node.left as Syntax;
          if (!["&&=", "||=", "??="].includes(node.operator as string) || left.type !== "Identifier") return;
          // `a ||= b` is `a = a || b`, but for the assignment that changes nothing.
          const operator = String(node.operator).slice(0, 2);
          node.right = {
            type: "LogicalExpression",
            operator,
            left: guarded({ ...left }, node.operator),
            right: node.right,
          };
          node.operator = "=";
        },
      },
      TemplateLiteral: {
        exit({ node, parent }) {
          if (parent.type === "TaggedTemplateExpression" || parent.type.startsWith("TS")) return;
          node.expressions = (node.expressions as Syntax[]).map((part) => guarded(part, "${…}"));
        },
      },
      CallExpression: {
        exit({ node }) {
          const callee = node.callee as Syntax;
          if (callee.name === "Boolean")
            node.arguments = (node.arguments as Syntax[]).map((arg) => guarded(arg, "Boolean()"));
          const method = callee.type === "MemberExpression" && !callee.computed && (callee.property as Syntax).name;
          if ([...BY_TEST, ...BY_VALUE].includes(method as string))
            callee.object = guarded(callee.object, method, "searched");
        },
      },
    },
  };
}
