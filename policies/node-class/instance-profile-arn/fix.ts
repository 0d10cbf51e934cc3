import { replacing } from "../../lib/fixes/edit.ts";

/** The ARN of a role does not say what its profile is called. */
export default replacing((arn) => /:instance-profile\/(?:.*\/)?([^/]+)$/.exec(arn)?.[1]);
