// Settings come in layers, and a later layer wins. Maps are merged key by key; a list is one value.
import type { Path } from "../../problem.ts";
import { isRecord, valueAt, type Parsed } from "../shapes.ts";

export interface Setting {
  readonly path: readonly string[];
  readonly value: unknown;
  /** Where it stands, if the user data gives it. */
  readonly offset?: number;
  /** The document that it is from, and its path there. */
  readonly origin?: { readonly document: Parsed; readonly path: Path };
  /** It empties the map at its path, for the settings after it to fill. */
  readonly clears?: boolean;
}

export interface Merged {
  readonly settings: readonly Setting[];
  /** Each setting that was overridden, with the one that took its place if any did. */
  readonly lost: readonly (Setting & { readonly winner?: Setting })[];
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step);
}

/** The values below this path of a document, with paths that start there. */
export function settingsIn(document: Parsed, root: Path = [], path: readonly string[] = []): Setting[] {
  const whole = [...root, ...path];
  const value = valueAt(document.value, whole);
  if (isRecord(value)) return Object.keys(value).flatMap((key) => settingsIn(document, root, [...path, key]));
  if (value === undefined || value === null || path.length === 0) return [];
  return [{ path, value, offset: document.offsetOf?.(whole), origin: { document, path: whole } }];
}

export function merged(layers: readonly Setting[]): Merged {
  const byName = new Map<string, Setting[]>();
  const lost: Setting[] = [];
  for (const setting of layers) {
    const name = setting.path[0] ?? "";
    const kept: Setting[] = [];
    for (const earlier of byName.get(name) ?? []) {
      const overlaps = startsWith(earlier.path, setting.path) || startsWith(setting.path, earlier.path);
      (overlaps ? lost : kept).push(earlier);
    }
    byName.set(name, setting.clears ? kept : [...kept, setting]);
  }
  const settings = [...byName.values()].flat();
  return { settings, lost: lost.map((each) => ({ ...each, winner: settingAt(settings, ...each.path) })) };
}

export function settingAt(settings: readonly Setting[], ...path: string[]): Setting | undefined {
  return settings.find((setting) => startsWith(setting.path, path));
}
