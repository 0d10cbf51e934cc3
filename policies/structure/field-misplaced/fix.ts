import type { Fix } from "../../../codegen/dsl/index.ts";
import { homesNear } from "../../../codegen/model/homes.ts";
import { move } from "../../lib/fixes/edit.ts";
import { meantPath, typeOf } from "../../lib/fixes/model.ts";

export default ((site) => {
  const [type, to] = [typeOf(site), meantPath(site)];
  const homes = type ? homesNear(type.model, site.path.slice(0, -1), String(site.path.at(-1))) : [];
  return to && homes.length === 1 ? move(site, to) : undefined;
}) satisfies Fix;
