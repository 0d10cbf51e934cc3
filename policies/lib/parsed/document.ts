import type { Detail } from "../../../codegen/dsl/index.ts";
import type { Path } from "../../../codegen/ir/data.ts";
import { mismatches, type Mismatch, type Shape } from "./shapes.ts";

/** With neither a value nor an error, placeholders leave too little to judge. */
export interface Parsed {
  readonly value?: unknown;
  readonly error?: Required<Pick<Detail, "message" | "offset">>;
  /** Of the key at this path, or of the nearest one above it. */
  offsetOf?(path: Path): number;
}

export function findMismatches(
  parsed: Parsed,
  shape: Shape,
  kind: Mismatch["kind"],
  word: (message: string) => string,
): Detail[] {
  if (parsed.value === undefined) return [];
  return mismatches(parsed.value, shape)
    .filter((mismatch) => mismatch.kind === kind)
    .map(({ path, message }) => ({ message: word(message), offset: parsed.offsetOf?.(path) }));
}
