import { nearest } from "../../../codegen/model/spelling.ts";
import { move, type Fix } from "../../lib/fixes/edit.ts";
import { meantPath, modelAt } from "../../lib/fixes/model.ts";

/** Only where one field of the same block is near, and nothing else is. */
export default ((fault) => {
  const [place, name] = [fault.path.slice(0, -1), String(fault.path.at(-1))];
  const [parent, meant] = [modelAt(fault, place), meantPath(fault)?.at(-1)];
  const fields = parent?.type === "object" ? Object.keys(parent.fields) : [];
  const others = fields.filter((field) => field !== meant);
  const isOnlyCandidate = meant !== undefined && others.length < fields.length && nearest(name, others) === undefined;
  return isOnlyCandidate ? move(fault, [...place, meant]) : undefined;
}) satisfies Fix;
