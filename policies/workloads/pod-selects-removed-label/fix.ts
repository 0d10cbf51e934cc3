export { renamePoolLabel as default } from "../../lib/fixes/scheduling.ts";
