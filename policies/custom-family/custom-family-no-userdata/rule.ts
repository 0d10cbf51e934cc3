import { all, rule } from "../../../codegen/dsl/index.ts";
import { imageIsStock } from "../../lib/node-class/ami-family.ts";
import { isCustomWithoutUserData } from "../../lib/user-data/custom-family.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "custom-family-no-userdata",
  summary: "amiFamily: Custom with no userData",
  on: nodeClass,
  at: ({ spec }) => spec.amiFamily,
  cases: [
    {
      severity: "error",
      when: (nodeClass) => all(isCustomWithoutUserData(nodeClass), imageIsStock(nodeClass)),
      message:
        "With amiFamily: Custom, Karpenter writes no bootstrap script. There is no userData either, so these instances never join the cluster.",
    },
    {
      id: "custom-family-no-userdata-private-image",
      severity: "warning",
      when: isCustomWithoutUserData,
      message:
        "With amiFamily: Custom, Karpenter writes no bootstrap script. There is no userData either, so these instances join only if the AMI does that by itself.",
    },
  ],
  remedy:
    "Set amiFamily to the system that the AMI is built on, such as AL2023: pinning an AMI does not need Custom. Or write the bootstrap in userData.",
  details: `Each instance is deleted after 15 minutes and another is launched, without end. It is an error where an alias, a name or a public SSM
parameter shows that the image is one of AWS's. An id, a tag or a private name says nothing of what the image does at boot, so there it is a warning.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
  ],
});
