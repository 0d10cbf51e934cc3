import { structureRule } from "../faults.ts";
import fix from "./fix.ts";

export default structureRule({
  id: "value-invalid",
  severity: "error",
  summary: "A value that the field does not allow",
  modelFault: "value",
  message: "This value is not allowed, so the API server refuses the object.",
  remedy: "Use a value that the field allows.",
  fix,
  details: `It covers choices such as \`consolidationPolicy\`, formats such as durations and volume sizes, numeric bounds, the sizes of
lists, and the keys of the kubelet's maps. Each follows the release given with \`--karpenter-version\`.`,
  symptoms: ["Unsupported value", "in body should match", "Too many", "Too long"],
});
