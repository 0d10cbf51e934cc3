export { moveToReadAnnotation as default } from "../../lib/fixes/protection.ts";
