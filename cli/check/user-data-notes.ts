import { clusterOf, type Settings } from "../../codegen/ir/versions.ts";
import { remarksOnUserData } from "../../policies/lib/user-data/remarks.ts";
import type { SourceResource } from "../input/source.ts";
import type { Note } from "./report.ts";

export function notesOnUserData(resource: SourceResource, pack: Settings): Note[] {
  return remarksOnUserData(resource.object, clusterOf(pack)).map(({ message = "", offset }) => {
    const { file = resource.file, line, column } = resource.locate(["spec", "userData"], offset);
    return { file: file.path, line, column, message };
  });
}
