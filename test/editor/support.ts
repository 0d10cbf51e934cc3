import type { PackOptions } from "../../codegen/compile/rules.ts";
import { buildPack } from "../../codegen/targets/pack.ts";
import { schema } from "../../codegen/targets/schema/index.ts";
import { DEFAULT_KARPENTER_VERSION } from "../../policies/index.ts";
import structure from "../../policies/structure/index.ts";
import { withFiles } from "../../cli/engines/files.ts";

/** Builds the schema of the structural rules, in a folder that lasts as long as the action. */
export function withSchema<Result>(
  action: (folder: string) => Promise<Result>,
  options: Partial<PackOptions> = {},
): Promise<Result> {
  const settings: PackOptions = {
    preset: "recommended",
    versions: { karpenter: DEFAULT_KARPENTER_VERSION },
    ...options,
  };
  const { artifacts } = buildPack(structure, settings, [schema]);
  return withFiles(Object.fromEntries(artifacts.map(({ path, content }) => [path, content])), action);
}
