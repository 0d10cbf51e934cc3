// Works out which words the JSON of a resource, in lower case, must hold for a condition to be true of it. An engine
// that finds them missing can skip the condition.
import { RESOURCE, type Condition, type Value } from "../ir/nodes.ts";
import { sequence, type Pattern } from "../ir/pattern.ts";
import { allOf, anyOf, IMPOSSIBLE, isMetBy, mentionOf, mentionsToMatch, NOTHING_NEEDED } from "./mentions.ts";
import type { Mention } from "./mentions.ts";

/** Keys such as `spec` and `values` are in most objects, so looking for them as well rules out little. */
const LONGEST_COMMON_KEY = 10;

/** For each variable, what it takes for its value to hold some words. */
type Scope = Readonly<Record<string, (words: Mention) => Mention>>;

const lowerCase = (text: string): string => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

const wordIn = (text: string): Mention => mentionOf(lowerCase(text));

const wordsOfMatch = (pattern: Pattern): Mention => mentionsToMatch(folded(pattern));

/** With its texts in lower case, and with text for each class that holds one letter in both cases. */
function folded(pattern: Pattern): Pattern {
  switch (pattern.kind) {
    case "text":
      return { ...pattern, text: lowerCase(pattern.text) };
    case "set": {
      const [first, ...others] = pattern.ranges.flat().map((point) => lowerCase(String.fromCodePoint(point)));
      const isOneLetter = pattern.ranges.every(([low, high]) => low === high) && others.every((each) => each === first);
      return first && isOneLetter && !pattern.negated ? { kind: "text", text: first } : pattern;
    }
    case "sequence":
      return sequence(pattern.parts.map(folded));
    case "choice":
      return { ...pattern, options: pattern.options.map(folded) };
    case "repeat":
      return { ...pattern, body: folded(pattern.body) };
    default:
      return pattern;
  }
}

/** What it takes for the value to be present and to hold the words. */
function toHold(value: Value, words: Mention, scope: Scope): Mention {
  const present = (...operands: Value[]): Mention => allOf(operands.map((each) => toHold(each, NOTHING_NEEDED, scope)));
  switch (value.kind) {
    case "variable":
      return scope[value.name]?.(words) ?? NOTHING_NEEDED;
    case "literal":
      return value.value !== null && isMetBy(JSON.stringify(value.value).toLowerCase(), words)
        ? NOTHING_NEEDED
        : IMPOSSIBLE;
    case "field": {
      const isTelling = value.key.length > LONGEST_COMMON_KEY || isMetBy("", words);
      return toHold(value.of, isTelling ? allOf([words, wordIn(value.key)]) : words, scope);
    }
    case "lookup":
      return allOf([toHold(value.of, words, scope), present(value.key)]);
    case "orElse":
      return anyOf([toHold(value.of, words, scope), toHold(value.fallback, words, scope)]);
    case "choose":
      return anyOf([toHold(value.then, words, scope), toHold(value.otherwise, words, scope)]);
    case "capture":
      return toHold(value.of, allOf([wordsOfMatch(value.before), words]), scope);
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
    value.kind === "literal" && typeof value.value === "string" ? wordIn(value.value) : NOTHING_NEEDED;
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
      return holding(node.of, anyOf(node.options.map(wordIn)));
    case "substring":
      return allOf([holding(node.of, textOf(node.part)), holding(node.part)]);
    case "matches":
      return holding(node.of, wordsOfMatch(node.pattern));
    case "some": {
      const inMember = (words: Mention): Mention => holding(node.of, words);
      const inner = { ...scope, [node.item]: inMember, [node.key ?? node.item]: inMember };
      const ofMatches = node.of.kind === "findAll" ? wordsOfMatch(node.of.pattern) : NOTHING_NEEDED;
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
