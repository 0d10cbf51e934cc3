import { structureRule } from "../faults.ts";

export default structureRule({
  id: "field-unknown",
  severity: "warning",
  summary: "An unknown field",
  modelFault: "unknown",
  message: "Karpenter has no such field, so the API server refuses the object or drops the field.",
  remedy: "Remove it, unless a newer Karpenter release has it.",
  details: `It is a warning because the field may come from a release that is newer than the resource model. \`status\` and a
Provisioner's inline \`provider\` may hold anything.`,
  symptoms: ["strict decoding error: unknown field", "field not declared in schema"],
});
