import type { Fix } from "../../../codegen/dsl/index.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { modelAt } from "../../lib/fixes/model.ts";

/** Quotes that are missing, or too many. */
export default ((site) => {
  const { object, path } = site;
  const [value, wanted] = [dataAt(object, path), modelAt(site, path)?.type];
  if (wanted === "string" && (typeof value === "number" || typeof value === "boolean")) return { kind: "quote", path };
  if (typeof value !== "string") return undefined;
  if (wanted === "integer" && /^(?:0|[1-9]\d{0,14})$/.test(value)) return { kind: "set", path, value: Number(value) };
  return wanted === "boolean" && /^(?:true|false)$/.test(value)
    ? { kind: "set", path, value: value === "true" }
    : undefined;
}) satisfies Fix;
