import { all, rule } from "../../../codegen/dsl/index.ts";
import { imageIsStock } from "../../lib/node-class/ami-family.ts";
import { isCustomWithoutUserData } from "../../lib/user-data/custom-family.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "custom-family-no-userdata",
  severity: "error",
  summary: "The Custom family on a stock image, with no user data",
  on: nodeClass,
  when: (nodeClass) => all(isCustomWithoutUserData(nodeClass), imageIsStock(nodeClass)),
  at: ({ spec }) => spec.amiFamily,
  message:
    "Under amiFamily: Custom, Karpenter writes no bootstrap, so with no userData these instances never join the cluster.",
  remedy: "Name the image's real family and keep the selector: pinning an image does not need Custom.",
  details: `Each instance is deleted after 15 minutes and another is launched, without end. An image is known to be stock from its
alias, its name or its public SSM parameter; for any other, \`custom-family-no-userdata-private-image\` warns instead.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
  ],
});
