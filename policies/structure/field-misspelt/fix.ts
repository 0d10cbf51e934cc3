import type { Fix } from "../../../codegen/dsl/index.ts";
import { nearest } from "../../../codegen/model/spelling.ts";
import { move } from "../../lib/fixes/edit.ts";
import { meantPath, modelAt } from "../../lib/fixes/model.ts";

/** Only where one field of the same block is near, and nothing else is. */
export default ((site) => {
  const [place, name] = [site.path.slice(0, -1), String(site.path.at(-1))];
  const [parent, meant] = [modelAt(site, place), meantPath(site)?.at(-1)];
  const fields = parent?.type === "object" ? Object.keys(parent.fields) : [];
  const others = fields.filter((field) => field !== meant);
  const isOnlyCandidate = meant !== undefined && others.length < fields.length && nearest(name, others) === undefined;
  return isOnlyCandidate ? move(site, [...place, meant]) : undefined;
}) satisfies Fix;
