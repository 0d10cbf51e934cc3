import { structureRule } from "../faults.ts";

export default structureRule({
  id: "constraint-violated",
  severity: "error",
  summary: "Fields that break one of the CRD's validation rules",
  modelFault: "constraint",
  message: "These settings break a validation rule of the CRD, so the API server refuses the object.",
  remedy: "Change the settings that the message names.",
  details: `These are the rules that the CRDs write in CEL, which schema validators skip: both \`role\` and \`instanceProfile\`, an alias
beside other terms, a schedule without a duration, a reserved tag, a label in a reserved domain, and the rest.

A pool that is bound to EKS Auto Mode, Azure or another provider is held only to the label rules that all providers share.
Rules that compare an update with the stored object cannot be judged from a file.`,
  symptoms: ["must specify exactly one of", "is restricted", "is mutually exclusive", "must be set with"],
});
