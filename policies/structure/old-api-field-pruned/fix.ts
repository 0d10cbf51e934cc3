import { dataAt } from "../../../codegen/model/homes.ts";
import { move, type Fix } from "../../lib/fixes/edit.ts";
import { meantPath } from "../../lib/fixes/model.ts";

/** A field that only moved, or whose new value follows from the old. The others changed their meaning. */
export default ((fault) => {
  const [name, value, to] = [fault.path.at(-1), dataAt(fault.object, fault.path), meantPath(fault)];
  if (!to) return undefined;
  if (name === to.at(-1)) return move(fault, to);
  if (name === "ttlSecondsUntilExpired" && typeof value === "number") return move(fault, to, `${value}s`);
  return name === "apiVersion" && typeof value === "string" ? move(fault, to, value.replace(/\/.*/, "")) : undefined;
}) satisfies Fix;
