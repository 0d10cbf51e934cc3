import { all, not, rule } from "../../../codegen/dsl/index.ts";
import { imageIsStock } from "../../lib/node-class/ami-family.ts";
import { isCustomWithoutUserData } from "../../lib/user-data/custom-family.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "custom-family-no-userdata-private-image",
  severity: "warning",
  summary: "The Custom family on an unknown image, with no user data",
  on: nodeClass,
  when: (nodeClass) => all(isCustomWithoutUserData(nodeClass), not(imageIsStock(nodeClass))),
  at: ({ spec }) => spec.amiFamily,
  message:
    "Under amiFamily: Custom, Karpenter writes no bootstrap, so these instances never join unless the image joins by itself.",
  remedy: "Name the family that the image is built on and keep the selector, or write the whole bootstrap in userData.",
  details: `An id, a tag or a private name says nothing of what the image does at boot, so this is a warning.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
  ],
});
