import mimeContentDropped from "./mime-content-dropped/rule.ts";
import mimeEncodingDropped from "./mime-encoding-dropped/rule.ts";
import mimeMalformed from "./mime-malformed/rule.ts";
import mimeTextOutsideParts from "./mime-text-outside-parts/rule.ts";
import mimeUnterminated from "./mime-unterminated/rule.ts";
import mimeVersionMissing from "./mime-version-missing/rule.ts";

export default [
  mimeContentDropped,
  mimeEncodingDropped,
  mimeMalformed,
  mimeTextOutsideParts,
  mimeUnterminated,
  mimeVersionMissing,
].flat();
