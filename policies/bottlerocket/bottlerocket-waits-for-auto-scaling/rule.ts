import { all, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { valueAt } from "../../../karpenter/user-data/shapes.ts";
import { EQUALS, inTable } from "../../lib/bottlerocket/toml.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

const TABLE = ["settings", "autoscaling"];
const SETTING = [...TABLE, "should-wait"];

const waits: Find = ({ toml }) => valueAt(toml?.value, SETTING) === true && [{ offset: toml?.offsetOf?.(SETTING) }];

export default rule({
  id: "bottlerocket-waits-for-auto-scaling",
  severity: "warning",
  summary: "A Bottlerocket node that waits for an Auto Scaling group",
  on: nodeClass,
  ...modelled((own, read) => {
    const { userData } = own;
    const portable = (): Condition =>
      all(
        familyIs(own, "Bottlerocket"),
        userData.contains("should-wait"),
        userData.matches(inTable(TABLE, "should-wait", EQUALS, "true")),
      );
    return read(own, { portable, model: waits });
  }),
  at: ({ spec }) => spec.userData,
  message:
    "should-wait holds the kubelet back until an Auto Scaling group puts the node in service. Karpenter's nodes are in no group, so they never join.",
  remedy: "Remove should-wait from settings.autoscaling.",
  details: `The setting is for warm pools, and comes along when user data is copied from a node group.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/bottlerocket-os/bottlerocket/pull/2562",
    "https://github.com/aws/karpenter-provider-aws/pull/9464",
  ],
});
