import { structureRule } from "../faults.ts";
import fix from "./fix.ts";

export default structureRule({
  id: "value-wrong-type",
  severity: "error",
  summary: "A value of the wrong type",
  modelFault: "type",
  message: "This value has the wrong type, so the API server refuses the object.",
  remedy: "Put quotes around a number or boolean only where the field is a string.",
  fix,
  details: `Tags, labels, requirement values and a budget's \`nodes\` are strings, so \`true\` and \`4\` need quotes there. kubectl also
reads an unquoted \`yes\`, \`no\`, \`on\` and \`off\` as booleans. A placeholder may have any type.`,
  symptoms: ["must be of type string", "must be of type integer", "must be of type array"],
});
