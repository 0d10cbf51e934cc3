import type { Violation } from "../../codegen/compile/judge.ts";
import type { Settings } from "../../codegen/ir/rule.ts";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { fixes } from "../../policies/fixes.ts";
import type { Edit } from "../../policies/lib/fixes/edit.ts";
import type { SourceResource } from "../input/source.ts";

export function propose(
  { object }: SourceResource,
  { rule, path, offset }: Violation,
  settings: Settings,
): Edit | undefined {
  return fixes.get(rule.id)?.({ object, path, offset, cluster: clusterOf(settings) });
}
