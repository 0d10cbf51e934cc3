import { replacing } from "../../lib/fixes/edit.ts";

/** The parameter of a release describes its image in JSON, and has the id beneath it. */
export default replacing((name) => name.replace(/\/(?:recommended|amazon-eks-[\w.-]+-v\d{8})$/, "$&/image_id"));
