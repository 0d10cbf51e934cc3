import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import {
  isStockWildcard,
  searchesPublicImages,
  someImageName,
  spansVersionsOrVariants,
  usesDefaultImage,
} from "../../lib/node-class/image-names.ts";
import { nodeClass } from "../../resources/index.ts";

/** Of Amazon Linux, Bottlerocket and Windows. */
const RELEASE = /\d{8}|v\d+\.\d+\.\d+|\d{4}\.\d\d\.\d\d/;

export default rule({
  id: "ami-release-not-pinned",
  severity: "info",
  summary: "An AMI name, or a missing selector, that follows new releases",
  on: nodeClass,
  when: (nodeClass) =>
    any(
      usesDefaultImage(nodeClass),
      all(
        searchesPublicImages(nodeClass),
        someImageName(nodeClass, (name) =>
          all(isStockWildcard(name), not(name.matches(RELEASE)), not(spansVersionsOrVariants(name))),
        ),
      ),
    ),
  message: "No AMI release is pinned, so new nodes start with the newest AMI before you have tested it.",
  remedy: "Select the AMI by a name that includes its release, and change it when you choose to upgrade.",
  details: `It covers a wildcard in place of the release in a stock name, and the old APIs with no selector, which take
the family's newest image. Where drift is on, running nodes are replaced too.`,
  symptoms: ["AMIDrift"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go"],
});
