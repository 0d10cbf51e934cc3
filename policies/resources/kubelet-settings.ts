// The kubelet's own settings, as models for spec.kubelet.
import { model, native, refuse } from "../../codegen/dsl/index.ts";
import type { Fields, Model } from "../../codegen/ir/model.ts";
import { BARE_PLACEHOLDER } from "../../codegen/ir/placeholders.ts";
import { parseDuration } from "../../karpenter/go.ts";
import { KUBELET_SETTINGS } from "../../karpenter/user-data/kubelet/settings.ts";
import type { Shape } from "../../karpenter/user-data/shapes.ts";
import { featureOfSetting, FURTHER_SETTINGS } from "../../karpenter/validation/kubelet.ts";
import { since } from "./common.ts";

const { string, intOrString, list, map, object } = model;

const isDuration = (text: string): boolean => parseDuration(text) !== undefined || BARE_PLACEHOLDER.test(text);

const duration = string({
  constraints: (self) => [
    refuse(
      native("Go's parser of durations", [self], ([text]) => (isDuration(String(text)) ? [] : [{}])),
      "This must be a duration with a unit, such as 30s.",
    ),
  ],
});

function modelOf(shape: Shape): Model {
  if (shape === "duration") return duration;
  // The table leaves only quantities open.
  if (shape === "anything") return intOrString();
  if (typeof shape === "string") return model[shape]();
  if ("text" in shape) return model.string();
  if ("listOf" in shape) return list(modelOf(shape.listOf));
  if ("mapOf" in shape) return map(modelOf(shape.mapOf));
  const fields = Object.entries(shape.fields).map(([name, field]) => [name, modelOf(field)]);
  return object(Object.fromEntries(fields), { open: shape.open });
}

/** Those that Karpenter does not read itself. `stricter` has the ones of which it checks more than the type. */
export function furtherSettings(stricter: Fields): Fields {
  return Object.fromEntries(
    FURTHER_SETTINGS.map((name) => [
      name,
      { ...(stricter[name] ?? modelOf(KUBELET_SETTINGS[name] as Shape)), since: since(featureOfSetting(name)) },
    ]),
  );
}
