// What the resource model says of a field at fault.
import { isDeepStrictEqual } from "node:util";
import type { Path } from "../../../codegen/ir/data.ts";
import type { Model } from "../../../codegen/ir/model.ts";
import type { ResourceType } from "../../../codegen/ir/rule.ts";
import { ownEntry, releaseOf } from "../../../codegen/model/release.ts";
import { findStrays } from "../../../codegen/model/strays.ts";
import { EACH } from "../../../codegen/model/wording.ts";
import { describedTypes } from "../../resources/index.ts";
import type { Fault } from "./edit.ts";

export function typeOf({ object }: Fault): ResourceType | undefined {
  return describedTypes.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind);
}

export function modelAt(fault: Fault, path: Path): Model | undefined {
  const found = path.reduce<Model | undefined>((model, step) => {
    if (model?.type === "object") return ownEntry(model.fields, String(step));
    return model?.type === "list" ? model.items : model?.type === "map" ? model.values : undefined;
  }, typeOf(fault)?.model);
  return found && releaseOf(fault.target).resolve(found);
}

/** Where the stray field should have been, unless that is in some item of a list. */
export function meantPath(fault: Fault): Path | undefined {
  const { object, path, target } = fault;
  const type = typeOf(fault);
  const strays = type ? findStrays({ object, partial: false, type, relatives: [], release: releaseOf(target) }) : [];
  const meant = strays.find((stray) => isDeepStrictEqual(stray.path, path))?.meant;
  return meant?.includes(EACH) ? undefined : meant;
}
