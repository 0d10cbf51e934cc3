import type { Fix } from "../../../codegen/dsl/index.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { meansTrue } from "../../lib/fixes/protection.ts";

export default (({ object, path }) =>
  meansTrue(dataAt(object, path)) ? { kind: "set", path, value: "true" } : undefined) satisfies Fix;
