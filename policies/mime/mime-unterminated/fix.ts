export { closeDocument as default } from "../../lib/fixes/mime.ts";
