import { replacing } from "../../lib/fixes/edit.ts";

export default replacing((alias) => alias.replace(/^(al2(?:023)?@)V?(\d{8})$/, "$1v$2"));
