import { resolve } from "node:path";
import type { Pack } from "../../codegen/targets/pack.ts";
import type { BuildChoices } from "../build/pack.ts";
import { writePack } from "../build/write.ts";
import { setUp, type SetupOptions } from "../config/setup.ts";

export interface CompileOptions extends SetupOptions, BuildChoices {
  /** A folder to write to, as `karplint build --out` does. Without it nothing is written. */
  readonly out?: string;
}

/** Compiles the rules for every engine. A target whose tool is not installed is listed in `omitted`. */
export async function compile(options: CompileOptions = {}): Promise<Pack> {
  const setup = await setUp(options);
  const pack = (await import("../build/pack.ts")).packOf(setup, options);
  if (options.out !== undefined) writePack(pack, resolve(setup.cwd, options.out));
  return pack;
}
