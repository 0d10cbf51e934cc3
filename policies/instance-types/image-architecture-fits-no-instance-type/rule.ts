import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { ARCHITECTURE_LABEL, ARCHITECTURES, imagesAreFor } from "../../lib/node-class/image-architecture.ts";
import { lacksArchitecture } from "../../lib/instance-types/shortfalls.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { poolExcludesValue } from "../../lib/scheduling/placement.ts";
import { nodePool } from "../../resources/index.ts";

export default rule({
  id: "image-architecture-fits-no-instance-type",
  severity: "error",
  summary: "An image that none of the pool's instance types can run",
  on: nodePool,
  exactly: (pool) =>
    any(
      ...ARCHITECTURES.map((architecture) =>
        all(
          not(poolExcludesValue(pool, ARCHITECTURE_LABEL, architecture)),
          nodeClassOf(pool, (own) =>
            any(imagesAreFor(own, architecture), architecture === "amd64" && familyIs(own, "Windows")),
          ),
          lacksArchitecture(pool, architecture),
        ),
      ),
    ),
  message:
    "Every image of the node class is for an architecture that none of the allowed instance types has, so the pool launches nothing.",
  remedy: "Select an image for the architecture of the types, or list types that match the image.",
  details: `The pool lists types, families or CPU makers of one architecture, such as Graviton families, and the names of the images show
the other. Windows images are all for \`amd64\`. A pool that excludes the architecture by its label is \`nodepool-platform-mismatch\`.`,
  symptoms: ["no instance types satisfy requirements of amis"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/types.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/resolver.go",
  ],
});
