import type { Fix } from "../../../codegen/dsl/index.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { PROVISIONER_NAME } from "../labels/removed.ts";
import { move } from "./edit.ts";

const POOL_NAME = "karpenter.sh/nodepool";

/** As the key of a node selector, or as the value of a `key` or `topologyKey`. */
export const renamePoolLabel: Fix = (site) => {
  const { object, path } = site;
  if (path.at(-1) === PROVISIONER_NAME) return move(site, [...path.slice(0, -1), POOL_NAME]);
  return dataAt(object, path) === PROVISIONER_NAME ? { kind: "set", path, value: POOL_NAME } : undefined;
};

/** For a finding at the key of a taint. */
export const removeTaint: Fix = ({ path }) =>
  path.at(-1) === "key" ? { kind: "remove", path: path.slice(0, -1) } : undefined;
