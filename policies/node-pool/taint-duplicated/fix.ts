import { isDeepStrictEqual } from "node:util";
import type { Fix } from "../../../codegen/dsl/index.ts";
import { isList } from "../../../codegen/ir/data.ts";
import { dataAt } from "../../../codegen/model/homes.ts";

/** Only an exact copy in the same list can go without a choice being made. */
export default (({ object, path }) => {
  const taints = dataAt(object, path);
  if (!isList(taints)) return undefined;
  const copy = taints.findIndex((taint, index) =>
    taints.slice(0, index).some((other) => isDeepStrictEqual(other, taint)),
  );
  return copy < 0 ? undefined : { kind: "remove", path: [...path, copy] };
}) satisfies Fix;
