// Works out which words the JSON of a resource must hold for a condition to be true of it. An engine that finds them
// missing can skip the condition.
import { RESOURCE, type Condition, type Value } from "../ir/nodes.ts";
import { allOf, anyOf, IMPOSSIBLE, isMetBy, mentionOf, mentionsToMatch, NOTHING_NEEDED } from "./mentions.ts";
import type { Mention } from "./mentions.ts";

/** Keys such as `spec` and `values` are in most objects, so looking for them as well rules out little. */
const LONGEST_COMMON_KEY = 10;

/** For each variable, what it takes for its value to hold some words. */
type Scope = Readonly<Record<string, (words: Mention) => Mention>>;

/** What it takes for the value to be present and to hold the words. */
function toHold(value: Value, words: Mention, scope: Scope): Mention {
  const present = (...operands: Value[]): Mention => allOf(operands.map((each) => toHold(each, NOTHING_NEEDED, scope)));
  switch (value.kind) {
    case "variable":
      return scope[value.name]?.(words) ?? NOTHING_NEEDED;
    case "literal":
      return value.value !== null && isMetBy(JSON.stringify(value.value), words) ? NOTHING_NEEDED : IMPOSSIBLE;
    case "field": {
      const isTelling = value.key.length > LONGEST_COMMON_KEY || isMetBy("", words);
      return toHold(value.of, isTelling ? allOf([words, mentionOf(value.key)]) : words, scope);
    }
    case "lookup":
      return allOf([toHold(value.of, words, scope), present(value.key)]);
    case "orElse":
      return anyOf([toHold(value.of, words, scope), toHold(value.fallback, words, scope)]);
    case "choose":
      return anyOf([toHold(value.then, words, scope), toHold(value.otherwise, words, scope)]);
    case "capture":
      return toHold(value.of, allOf([mentionsToMatch(value.before), words]), scope);
    case "findAll":
    case "namedValue":
      return toHold(value.of, words, scope);
    case "convert":
      return present(value.of);
    case "arithmetic":
      return present(value.left, value.right);
    case "sum":
    case "related":
      return NOTHING_NEEDED;
  }
}

function toBeFalse(node: Condition, scope: Scope): Mention {
  switch (node.kind) {
    case "not":
      return toBeTrue(node.condition, scope);
    case "all":
    case "any":
      return (node.kind === "any" ? allOf : anyOf)(node.conditions.map((part) => toBeFalse(part, scope)));
    case "named":
    case "located":
      return toBeFalse(node.condition, scope);
    default:
      return NOTHING_NEEDED;
  }
}

function toBeTrue(node: Condition, scope: Scope): Mention {
  const holding = (value: Value, words = NOTHING_NEEDED): Mention => toHold(value, words, scope);
  const textOf = (value: Value): Mention =>
    value.kind === "literal" && typeof value.value === "string" ? mentionOf(value.value) : NOTHING_NEEDED;
  switch (node.kind) {
    case "not":
      return toBeFalse(node.condition, scope);
    case "all":
    case "any":
      return (node.kind === "all" ? allOf : anyOf)(node.conditions.map((part) => toBeTrue(part, scope)));
    case "is":
      return holding(node.of);
    case "equals":
    case "order":
      return allOf([holding(node.left, textOf(node.right)), holding(node.right, textOf(node.left))]);
    case "oneOf":
      return holding(node.of, anyOf(node.options.map(mentionOf)));
    case "substring":
      return allOf([holding(node.of, textOf(node.part)), holding(node.part)]);
    case "matches":
      return holding(node.of, mentionsToMatch(node.pattern));
    case "some": {
      const inMember = (words: Mention): Mention => holding(node.of, words);
      const inner = { ...scope, [node.item]: inMember, [node.key ?? node.item]: inMember };
      const ofMatches = node.of.kind === "findAll" ? mentionsToMatch(node.of.pattern) : NOTHING_NEEDED;
      return allOf([inMember(ofMatches), toBeTrue(node.condition, inner)]);
    }
    case "named":
    case "located":
      return toBeTrue(node.condition, scope);
    case "constant":
    case "isResource":
    case "native":
      return NOTHING_NEEDED;
  }
}

export function wordsNeededBy(condition: Condition): Mention {
  return toBeTrue(condition, { [RESOURCE.name]: (words) => words });
}
