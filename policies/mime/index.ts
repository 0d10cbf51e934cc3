import mimeContentDropped from "./mime-content-dropped/rule.ts";
import mimeMalformed from "./mime-malformed/rule.ts";
import mimeMalformedForNodeadm from "./mime-malformed-for-nodeadm/rule.ts";
import mimeTextOutsideParts from "./mime-text-outside-parts/rule.ts";
import mimeUnterminated from "./mime-unterminated/rule.ts";
import mimeUnterminatedForNodeadm from "./mime-unterminated-for-nodeadm/rule.ts";

export default [
  mimeContentDropped,
  mimeMalformed,
  mimeMalformedForNodeadm,
  mimeTextOutsideParts,
  mimeUnterminated,
  mimeUnterminatedForNodeadm,
];
