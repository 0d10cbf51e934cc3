import mimeContentDropped from "./mime-content-dropped/rule.ts";
import mimeMalformed from "./mime-malformed/rule.ts";
import mimeTextOutsideParts from "./mime-text-outside-parts/rule.ts";
import mimeUnterminated from "./mime-unterminated/rule.ts";

export default [mimeContentDropped, mimeMalformed, mimeTextOutsideParts, mimeUnterminated].flat();
