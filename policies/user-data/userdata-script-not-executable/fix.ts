export { repairFirstLine as default } from "../../lib/fixes/first-line.ts";
