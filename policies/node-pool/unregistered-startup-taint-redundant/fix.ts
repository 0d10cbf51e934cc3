export { removeTaint as default } from "../../lib/fixes/scheduling.ts";
