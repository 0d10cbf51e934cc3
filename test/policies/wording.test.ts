import { expect, it } from "vitest";
import { checkDescription } from "../../codegen/compile/mistakes/description.ts";
import { rules } from "../../policies/index.ts";

/** Gatekeeper's audit keeps 256 bytes of a message, and ends a longer one with three dots. */
const KEPT_BY_AUDIT = 253;

it("every id and message fits in what Gatekeeper's audit keeps", () => {
  const tooLong = rules.filter(({ id, message }) => Buffer.byteLength(`[${id}] ${message}`) > KEPT_BY_AUDIT);
  expect(tooLong.map(({ id }) => id)).toEqual([]);
});

it("every built-in rule passes the checks that users' rules must", () => {
  for (const rule of rules) expect(() => checkDescription(rule, ["karpenter", "kubernetes"]), rule.id).not.toThrow();
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
});
