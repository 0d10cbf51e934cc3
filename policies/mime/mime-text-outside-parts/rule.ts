import { all, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { readsMime } from "../../lib/user-data/format-fit.ts";
import { dropsPayload, hasStrayLine, isTakenApart } from "../../lib/user-data/mime-faults.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "mime-text-outside-parts",
  severity: "warning",
  summary: "Text outside every MIME part",
  on: userDataOwner,
  ...modelled((owner, read) => {
    const { userData } = owner;
    const portable = (): Condition =>
      all(isTakenApart(owner), hasStrayLine(userData, /[A-Za-z/]/), not(dropsPayload(userData)));
    return all(readsMime(owner), read(owner, { portable, model: ({ strayText = [] }) => strayText }));
  }),
  at: ({ spec }) => spec.userData,
  message: "This text is outside every MIME part, so it is never run.",
  remedy: "Move it into a part above the closing boundary, or remove it.",
  details: `Blank lines, comments and placeholders after the closing boundary are left alone.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/mime/mime.go",
  ],
});
