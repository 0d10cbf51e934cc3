import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments } from "yaml";
import { createJudge } from "../../codegen/compile/judge.ts";
import { DEFAULT_KARPENTER_VERSION } from "../../policies/index.ts";
import structure from "../../policies/structure/index.ts";

/** Any JSON, to be taken apart and broken at will. */
export type Loose = ReturnType<typeof JSON.parse>;
export type Path = (string | number)[];

export const samples: Loose[] = parseAllDocuments(
  readFileSync(join(import.meta.dirname, "samples/valid.yaml"), "utf8"),
).map((document) => document.toJS());

export const sample = (kind: string, version: string, name = "sample") =>
  samples.find((each) => each.kind === kind && each.apiVersion.endsWith(`/${version}`) && each.metadata.name === name);

export function structureJudge(karpenter = DEFAULT_KARPENTER_VERSION) {
  return createJudge(structure, { preset: "all", versions: { karpenter } });
}

export const valueAt = (root: Loose, path: Path): Loose => path.reduce((value, step) => value?.[step], root);

/** Every path below the value. */
export function pathsIn(value: Loose, path: Path = []): Path[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const here = [...path, Array.isArray(value) ? Number(key) : key];
    return [here, ...pathsIn(child, here)];
  });
}

/** A copy with the value at the path, or without it if the value is undefined. */
export function withValue(root: Loose, [step, ...rest]: Path, value: unknown): Loose {
  if (step === undefined) return value;
  const child = withValue(root?.[step], rest, value);
  if (typeof step === "number") {
    return (Array.isArray(root) ? root : []).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  }
  const entries = Object.entries({ ...(typeof root === "object" && root), [step]: child });
  return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
}

/** A copy with each dotted path set. */
export function edited(root: Loose, edits: Record<string, unknown>): Loose {
  const pathOf = (dotted: string) => dotted.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  return Object.entries(edits).reduce((object, [dotted, value]) => withValue(object, pathOf(dotted), value), root);
}
