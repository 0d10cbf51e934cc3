import { structureRule } from "../faults.ts";

export default structureRule({
  id: "field-missing",
  severity: "error",
  summary: "A required field that is missing",
  modelFault: "missing",
  message: "A required field is missing, so the API server refuses the object.",
  remedy: "Add the field.",
  details: `A field with no value counts as missing. In v1, \`nodeClassRef\` needs \`group\` and \`kind\`, and before Karpenter 1.15 a \`disruption\` block needs
\`consolidateAfter\`. A patch may leave out anything.`,
  symptoms: ["Required value"],
});
