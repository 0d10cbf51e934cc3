import { inspect } from "node:util";
import validRange from "semver/ranges/valid.js";
import { SEVERITIES, type ResourceType, type Rule } from "../../ir/rule.ts";
import { didYouMean } from "../../model/spelling.ts";

/** With the prefix of a policy's name, it must fit the 63 characters of a Kubernetes label. */
const LONGEST_ID = 50;
const ID = /^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/;

const FIELDS = Object.keys({
  id: true,
  severity: true,
  summary: true,
  message: true,
  remedy: true,
  fix: true,
  fault: true,
  inCluster: true,
  details: true,
  symptoms: true,
  references: true,
  versions: true,
  stage: true,
  fromAbsence: true,
  oncePerRun: true,
  modelFault: true,
  types: true,
  build: true,
} satisfies Partial<Record<keyof Rule, true>>);

function expectOneOf(what: string, word: unknown, choices: readonly string[]): void {
  if (!choices.includes(word as string)) {
    throw new Error(`${what} is ${inspect(word)}. Choose from: ${choices.join(", ")}.`);
  }
}

export function checkVersionRange(product: string, range: unknown, products: readonly string[]): void {
  expectOneOf("the product", product, products);
  if (typeof range !== "string" || validRange(range) === null) {
    throw new Error(`${inspect(range)} is not a semver range, such as ">=1.0.0".`);
  }
}

function checkType({ apiVersion, kind, plural, namespaced }: ResourceType): void {
  const expect = (field: string, value: unknown, form: RegExp, example: string): void => {
    if (typeof value !== "string" || !form.test(value)) {
      throw new Error(`the kind's \`${field}\` is ${inspect(value)}, where one such as "${example}" is expected.`);
    }
  };
  expect("apiVersion", apiVersion, /^(?:[a-z0-9.-]+\/)?[a-z0-9-]+$/, "example.com/v1");
  expect("kind", kind, /^[A-Za-z][A-Za-z0-9]*$/, "Widget");
  if (plural !== undefined) expect("plural", plural, /^[a-z][a-z0-9-]*$/, "widgets");
  if (typeof namespaced !== "boolean") throw new Error("the kind's `namespaced` must be true or false.");
}

/** Throws on the first mistake in what the rule says of itself. `products` are those that have versions. */
export function checkDescription(rule: Rule, products: readonly string[]): void {
  for (const field of Object.keys(rule)) {
    const meant = FIELDS.includes(field) ? undefined : didYouMean(field, [...FIELDS, "on", "when", "exactly", "at"]);
    if (meant) throw new Error(`a rule has no \`${field}\`. ${meant}`);
  }
  if (typeof rule.id !== "string" || !ID.test(rule.id)) {
    throw new Error(
      "an id is lower-case letters and digits, starts with a letter, and has single dashes between words.",
    );
  }
  if (rule.id.length > LONGEST_ID) {
    throw new Error(`the id has ${rule.id.length} characters, and the names of policies leave room for ${LONGEST_ID}.`);
  }
  expectOneOf("`severity`", rule.severity, SEVERITIES);
  for (const field of ["summary", "message", "remedy"] as const) {
    const line: unknown = rule[field];
    if (typeof line !== "string" || line.trim() === "")
      throw new Error(`\`${field}\` is missing: give one line of text.`);
    if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(line))
      throw new Error(`\`${field}\` must be one line, with no control characters.`);
  }
  for (const field of ["symptoms", "references"] as const) {
    const list: unknown = rule[field] ?? [];
    if (!Array.isArray(list) || list.some((item) => typeof item !== "string")) {
      throw new Error(`\`${field}\` must be an array of strings.`);
    }
  }
  if (typeof (rule.details ?? "") !== "string") throw new Error("`details` must be one string.");
  if (rule.stage !== undefined) expectOneOf("`stage`", rule.stage, ["source", "rendered"]);
  if (typeof (rule.versions ?? {}) !== "object")
    throw new Error('`versions` must be such as { karpenter: ">=1.0.0" }.');
  for (const [product, range] of Object.entries(rule.versions ?? {})) checkVersionRange(product, range, products);
  if (rule.types.length === 0) throw new Error("`on` names no kind.");
  rule.types.forEach(checkType);
}
