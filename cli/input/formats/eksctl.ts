import { type DataMap, entryOf, isList, type Path } from "../../../codegen/ir/data.ts";
import type { Collector } from "../collector.ts";
import type { Excerpt } from "../excerpt.ts";
import { unmask } from "../templates/mask.ts";
import { layoutOf } from "../yaml/layout.ts";
import { addUserData, isNodeUserData } from "./user-data.ts";

/** Adds the commands of a ClusterConfig's node groups that join a node to the cluster. */
export function readEksctlCommands(config: DataMap, source: Excerpt, root: Path, into: Collector): void {
  for (const key of ["nodeGroups", "managedNodeGroups"]) {
    const groups = entryOf(config, key);
    for (const [index, group] of isList(groups) ? groups.entries() : []) {
      const name = entryOf(group, "name");
      const commands = entryOf(group, "preBootstrapCommands");
      const paths: Path[] = isList(commands) ? commands.map((_, step) => ["preBootstrapCommands", step]) : [];
      for (const path of [...paths, ["overrideBootstrapCommand"]]) {
        const script = layoutOf(source).text([...root, key, index, ...path]);
        if (!script || !isNodeUserData(script.text)) continue;
        const label = typeof name === "string" ? unmask(name) : `${key}[${index}]`;
        addUserData({ ...script, text: unmask(script.text) }, label, into);
      }
    }
  }
}
