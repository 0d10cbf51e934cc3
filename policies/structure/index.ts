import constraintViolated from "./constraint-violated/rule.ts";
import fieldMisplaced from "./field-misplaced/rule.ts";
import fieldMissing from "./field-missing/rule.ts";
import fieldMisspelt from "./field-misspelt/rule.ts";
import fieldTooNew from "./field-too-new/rule.ts";
import fieldUnknown from "./field-unknown/rule.ts";
import keyRepeated from "./key-repeated/rule.ts";
import oldApiFieldPruned from "./old-api-field-pruned/rule.ts";
import valueInvalid from "./value-invalid/rule.ts";
import valueWrongType from "./value-wrong-type/rule.ts";

export default [
  constraintViolated,
  fieldMisplaced,
  fieldMissing,
  fieldMisspelt,
  fieldTooNew,
  fieldUnknown,
  keyRepeated,
  oldApiFieldPruned,
  valueInvalid,
  valueWrongType,
];
