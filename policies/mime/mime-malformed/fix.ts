export { repairHeaders as default } from "../../lib/fixes/mime.ts";
