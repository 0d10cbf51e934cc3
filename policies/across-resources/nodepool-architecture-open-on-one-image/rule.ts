import { all, any, not, only, rule, text } from "../../../codegen/dsl/index.ts";
import { ARCH } from "../../../karpenter/scheduling/labels.ts";
import { ARCHITECTURES, imagesAreFor } from "../../lib/node-class/image-architecture.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { definesLabel } from "../../lib/scheduling/requirements.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";

export default rule({
  id: "nodepool-architecture-open-on-one-image",
  severity: "info",
  summary: "A NodePool that allows both architectures, with an AMI for only one",
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: (pool) =>
    all(
      not(definesLabel(pool, text(ARCH))),
      nodeClassOf(pool, (own) =>
        any(
          all(
            own.spec.amiSelectorTerms.count().equals(1),
            own.spec.amiSelectorTerms.some(({ id }) => id.isPresent()),
          ),
          ...ARCHITECTURES.map((architecture) => imagesAreFor(own, architecture)),
        ),
      ),
    ),
  at: ({ requirements }) => requirements,
  message:
    "The node class has an AMI for only one architecture, but the NodePool allows both. Launches for the other architecture fail.",
  remedy: "Add a kubernetes.io/arch requirement that matches the AMI.",
  details: `Karpenter plans with every instance type that the pool allows, and drops those without an image only when it launches.`,
  symptoms: ["no instance types satisfy requirements of amis"],
  references: ["https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/resolver.go"],
});
