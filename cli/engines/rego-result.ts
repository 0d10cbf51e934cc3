import { type EngineFinding, type KubeObject, toFinding } from "./engine.ts";

/** A member of `deny`, `warn` or `findings`. */
export interface RegoResult {
  msg?: unknown;
  rule?: unknown;
  apiVersion?: unknown;
  kind?: unknown;
  name?: unknown;
  namespace?: unknown;
}

/** Users script against a result's fields, so they must agree with its message and with the object that was judged. */
export function fromRegoResult(result: RegoResult, objects: readonly KubeObject[], index: number): EngineFinding {
  const finding = toFinding(result.msg, index);
  const { apiVersion, kind, metadata } = objects[index]!;
  const expected = { rule: finding.rule, apiVersion, kind, name: metadata.name };
  if (Object.entries(expected).some(([field, value]) => result[field as keyof RegoResult] !== value)) {
    throw new Error(`${JSON.stringify(result)} should name ${JSON.stringify(expected)}`);
  }
  return finding;
}
