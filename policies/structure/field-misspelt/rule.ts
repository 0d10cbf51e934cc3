import { structureRule } from "../faults.ts";
import fix from "./fix.ts";

export default structureRule({
  id: "field-misspelt",
  severity: "error",
  summary: "A misspelt field name",
  modelFault: "misspelt",
  message: "This field is misspelt, so the API server refuses the object or drops the field.",
  remedy: "Correct the name. Upper and lower case matter.",
  fix,
  details: `\`kmsKeyId\` for \`kmsKeyID\` leaves a volume encrypted with the default key wherever the client is not strict.

A name counts as misspelt when it differs from a real one in case, dashes or underscores, or by a letter or two.`,
  symptoms: ["strict decoding error: unknown field", "field not declared in schema"],
});
