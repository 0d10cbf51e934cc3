import mimeUnterminated from "./mime-unterminated/rule.ts";
import mimeUnterminatedForNodeadm from "./mime-unterminated-for-nodeadm/rule.ts";

export default [mimeUnterminated, mimeUnterminatedForNodeadm];
