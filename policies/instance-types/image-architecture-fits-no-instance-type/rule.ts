import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { ARCH } from "../../../karpenter/scheduling/labels.ts";
import { noTypeOfArchitecture } from "../../../karpenter/scheduling/shortfalls.ts";
import { byTable } from "../../lib/instance-types/pool.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { ARCHITECTURES, imagesAreFor } from "../../lib/node-class/image-architecture.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { poolExcludesValue } from "../../lib/scheduling/placement.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "image-architecture-fits-no-instance-type",
  severity: "error",
  summary: "An AMI that none of the NodePool's instance types can run",
  on: nodePool,
  exactly: (pool) =>
    any(
      ...ARCHITECTURES.map((architecture) =>
        all(
          not(poolExcludesValue(pool, ARCH, architecture)),
          nodeClassOf(pool, (own) =>
            any(imagesAreFor(own, architecture), architecture === "amd64" && familyIs(own, "Windows")),
          ),
          byTable(pool, (allowed) => noTypeOfArchitecture(allowed, architecture)),
        ),
      ),
    ),
  message:
    "The AMIs of the node class are for an architecture that no allowed instance type has, so the NodePool launches no nodes.",
  remedy: "Select an AMI for the architecture of the instance types, or allow instance types that match the AMI.",
  details: `The pool lists types, families or CPU makers of one architecture, such as Graviton families, and the names of the images show
the other. Windows images are all for \`amd64\`. A pool that excludes the architecture by its label is \`nodepool-platform-mismatch\`.`,
  symptoms: ["no instance types satisfy requirements of amis"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/resolver.go",
  ],
});
