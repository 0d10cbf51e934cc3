import type { Fix } from "../../../codegen/dsl/index.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { move } from "../../lib/fixes/edit.ts";
import { meantPath } from "../../lib/fixes/model.ts";

/** A field that only moved, or whose new value follows from the old. The others changed their meaning. */
export default ((site) => {
  const [name, value, to] = [site.path.at(-1), dataAt(site.object, site.path), meantPath(site)];
  if (!to) return undefined;
  if (name === to.at(-1)) return move(site, to);
  if (name === "ttlSecondsUntilExpired" && typeof value === "number") return move(site, to, `${value}s`);
  return name === "apiVersion" && typeof value === "string" ? move(site, to, value.replace(/\/.*/, "")) : undefined;
}) satisfies Fix;
