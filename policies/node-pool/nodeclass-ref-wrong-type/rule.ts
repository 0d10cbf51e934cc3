import { all, any, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { AUTO_MODE_GROUP, AWS_LABEL_DOMAIN } from "../../../karpenter/scheduling/labels.ts";
import { API_GROUP, NOT_EMPTY } from "../../resources/formats.ts";
import { nodePoolV1 } from "../../resources/index.ts";

const AWS_GROUP = /^(?:karpenter\.k8s\.aws|eks\.amazonaws\.com|karpenter\.sh)$/i;
const AWS_KIND = /^(?:ec2nodeclass|awsnodetemplate)/i;

export default rule({
  id: "nodeclass-ref-wrong-type",
  severity: "error",
  summary: "A nodeClassRef whose group and kind do not match",
  versions: releasesWith("strictNodeClassRef"),
  on: nodePoolV1,
  when: ({ spec }) => {
    const { group, kind } = spec.template.spec.nodeClassRef;
    const isPair = (realGroup: string, realKind: string): Condition =>
      all(group.equals(realGroup), kind.equals(realKind));
    return all(
      any(group.matches(AWS_GROUP), kind.matches(AWS_KIND)),
      not(any(isPair(AWS_LABEL_DOMAIN, "EC2NodeClass"), isPair(AUTO_MODE_GROUP, "NodeClass"))),
      group.matches(API_GROUP.pattern),
      kind.matches(NOT_EMPTY.pattern),
    );
  },
  at: ({ spec }) => spec.template.spec.nodeClassRef,
  message: "No controller handles this group and kind. Karpenter ignores the NodePool, with no status and no event.",
  remedy:
    "Create the NodePool again with group karpenter.k8s.aws and kind EC2NodeClass. For Auto Mode, use eks.amazonaws.com and NodeClass.",
  details: `Karpenter manages only the pools whose reference has exactly its own group and kind, letter case included. Neither
can be changed in a pool that exists. Other providers' pairs are left alone, and a version in the group is reported
by \`value-invalid\`.`,
  symptoms: ["no dynamic nodepools found", "no nodepools found"],
  references: ["https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/utils/nodepool/nodepool.go"],
});
