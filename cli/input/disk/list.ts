import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { causeOf } from "./load.ts";

export interface Listed {
  /** Absolute, or `-` for standard input. */
  readonly path: string;
  /** Come across in a folder rather than asked for. */
  readonly discovered: boolean;
  readonly isPipe?: boolean;
  /** Why it cannot be read. */
  readonly error?: string;
}

/** Every file that the paths stand for, once each, in the order of the paths. */
export async function listFiles(paths: readonly string[], cwd: string, exclude: readonly string[]): Promise<Listed[]> {
  const files = new Map<string, Listed>();
  for (const name of paths) {
    if (name === "-") {
      files.set(name, { path: name, discovered: false });
      continue;
    }
    const path = resolve(cwd, name);
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) {
        const { walk } = await import("./walk.ts");
        for (const { real, ...found } of walk(path, cwd, exclude)) {
          if (!files.has(real)) files.set(real, { ...found, discovered: true });
        }
      } else if (stats.isFile()) files.set(realpathSync(path), { path, discovered: false });
      else files.set(path, { path, discovered: false, isPipe: true });
    } catch (error) {
      files.set(path, { path, discovered: false, error: causeOf(error) });
    }
  }
  return [...files.values()];
}
