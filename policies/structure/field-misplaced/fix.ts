import { homesNear } from "../../../codegen/model/homes.ts";
import { move, type Fix } from "../../lib/fixes/edit.ts";
import { meantPath, typeOf } from "../../lib/fixes/model.ts";

export default ((fault) => {
  const [type, to] = [typeOf(fault), meantPath(fault)];
  const homes = type ? homesNear(type.model, fault.path.slice(0, -1), String(fault.path.at(-1))) : [];
  return to && homes.length === 1 ? move(fault, to) : undefined;
}) satisfies Fix;
