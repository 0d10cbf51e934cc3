import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Severity } from "../../codegen/ir/rule.ts";
import { pagesFor } from "../../codegen/targets/wasm/memory.ts";
import type { ResourceName } from "../check/report.ts";
import { Refusal } from "../refusal.ts";

const ENTRYPOINT = "main/findings";

export interface PolicyFinding extends ResourceName {
  /** One line that starts with `[rule-id] `. */
  readonly msg: string;
  readonly rule: string;
  readonly fault: string;
  readonly severity: Severity;
}

export interface Policy {
  /** Judges one object, or several together as `conftest --combine` does. The findings are sorted by message. */
  evaluate(input: object | readonly object[]): PolicyFinding[];
}

function shippedPolicy(): string {
  return createRequire(import.meta.url).resolve("karplint/dist/wasm/policy.wasm");
}

/** Loads a Wasm policy from a file or from its bytes. By default it is the one that comes with the package. */
export async function loadPolicy(source: string | Uint8Array = shippedPolicy()): Promise<Policy> {
  const opa = await import("@open-policy-agent/opa-wasm");
  const bytes = typeof source === "string" ? await readFile(source) : source;
  const policy = await opa.loadPolicy(bytes, pagesFor(bytes));
  if (!(ENTRYPOINT in policy.entrypoints)) throw new Refusal(`not a karplint policy: it has no ${ENTRYPOINT}.`);
  return {
    evaluate(input) {
      // The policy would find nothing in unparsed text, and so pass it.
      if ([input].flat().some((object) => typeof object !== "object" || object === null))
        throw new Refusal("expected parsed objects.");
      const document = Array.isArray(input) ? input.map((contents: object) => ({ contents })) : input;
      const [{ result }] = policy.evaluate(document, ENTRYPOINT) as [{ result: PolicyFinding[] }];
      return result.sort((left, right) => (left.msg < right.msg ? -1 : 1));
    },
  };
}
