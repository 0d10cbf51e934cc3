import type { Fix } from "../../../codegen/dsl/index.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { NODE_POOL_LABEL, PROVISIONER_LABEL } from "../../../karpenter/scheduling/labels.ts";
import { move } from "./edit.ts";

/** As the key of a node selector, or as the value of a `key` or `topologyKey`. */
export const renamePoolLabel: Fix = (site) => {
  const { object, path } = site;
  if (path.at(-1) === PROVISIONER_LABEL) return move(site, [...path.slice(0, -1), NODE_POOL_LABEL]);
  return dataAt(object, path) === PROVISIONER_LABEL ? { kind: "set", path, value: NODE_POOL_LABEL } : undefined;
};

/** For a finding at the key of a taint. */
export const removeTaint: Fix = ({ path }) =>
  path.at(-1) === "key" ? { kind: "remove", path: path.slice(0, -1) } : undefined;
