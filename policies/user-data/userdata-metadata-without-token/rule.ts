import { all, HERE, only, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import { METADATA_URL, tokenlessRequests } from "../../../karpenter/user-data/node/leftovers.ts";
import { plainlyRuns } from "../../lib/shell/plain-command.ts";
import { readsMime } from "../../lib/user-data/format-fit.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1, nodeClassV1beta1 } from "../../resources/index.ts";

const REQUEST = seq(
  /(\w+="?\$\()?curl( +-[sfSL]+)* +["']?(http:\/\/)?/,
  HERE,
  METADATA_URL,
  /[\w./-]*["']?(\)"?)?[ \t\r]*/,
);

export default rule({
  id: "userdata-metadata-without-token",
  severity: "warning",
  summary: "A request for instance metadata that has no token",
  on: only(nodeClass, nodeClassV1, nodeClassV1beta1),
  ...modelled((nodeClass, read) => {
    const { spec, userData } = nodeClass;
    const portable = (): Condition => plainlyRuns(userData, METADATA_URL, REQUEST);
    return all(
      spec.metadataOptions.httpTokens.orElse("required").equals("required"),
      readsMime(nodeClass),
      read(nodeClass, { portable, model: tokenlessRequests }),
    );
  }),
  at: ({ spec }) => spec.userData,
  message:
    "These nodes require IMDSv2, so this request without a token gets the answer 401. The script gets no value, or stops here.",
  remedy:
    "Use ec2-metadata. Or get a token with PUT /latest/api/token, and send it in the header X-aws-ec2-metadata-token.",
  details: `Karpenter sets \`metadataOptions.httpTokens\` to \`required\` unless you change it. A request that has any header is left alone, and so is
one behind a condition, or one whose failure the script handles.`,
  symptoms: ["The requested URL returned error: 401"],
  references: ["https://karpenter.sh/docs/concepts/nodeclasses/#specmetadataoptions"],
});
