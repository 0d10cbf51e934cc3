import { all, not, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import { insertion, splicing } from "../../lib/fixes/edit.ts";
import { lineBreakOf } from "../../lib/fixes/mime.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { readsMime } from "../../lib/user-data/format-fit.ts";
import { partOfType, textWithParts } from "../../lib/user-data/mime.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "mime-version-missing",
  severity: "error",
  summary: "Custom MIME user data with no MIME-Version header",
  on: nodeClass,
  ...modelled((nodeClass, read) => {
    const { userData } = nodeClass;
    const portable = (): Condition =>
      all(
        userData.startsWith("Content-Type: multipart/"),
        not(userData.matches(/mime-version:/i)),
        textWithParts(userData).matches(seq(partOfType(/text\/(x-shellscript|cloud-config)/), "#")),
      );
    const model: Find = ({ lacksVersion = false, scripts, cloudConfigs }) =>
      lacksVersion && scripts.length + cloudConfigs.length > 0 && [{ offset: 0 }];
    return all(familyIs(nodeClass, "Custom"), readsMime(nodeClass), read(nodeClass, { portable, model }));
  }),
  at: ({ spec }) => spec.userData,
  message: "cloud-init reads userData as MIME only if it has a MIME-Version header. None of these scripts is run.",
  remedy: "Add the line MIME-Version: 1.0 at the top.",
  fix: splicing((text) =>
    text.startsWith("Content-Type:") ? [insertion(0, `MIME-Version: 1.0${lineBreakOf(text)}`)] : [],
  ),
  details: `Under the other families Karpenter writes the header itself. nodeadm does not need it, so a document of NodeConfigs alone is left alone.`,
  symptoms: ["Unhandled non-multipart (text/x-not-multipart) userdata"],
  references: ["https://github.com/canonical/cloud-init/blob/22.2.2/cloudinit/user_data.py"],
});
