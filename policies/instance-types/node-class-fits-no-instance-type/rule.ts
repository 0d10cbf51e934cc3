import { native, only, rule } from "../../../codegen/dsl/index.ts";
import { isMap } from "../../../codegen/ir/data.ts";
import { noTypeForClass } from "../../../karpenter/scheduling/shortfalls.ts";
import { nodeClassFor } from "../../lib/instance-types/node-class.ts";
import { NEEDS_TABLE, poolOf } from "../../lib/instance-types/pool.ts";
import { nodeClassOf } from "../../lib/node-class/reference.ts";
import { wholeObject } from "../../lib/objects/plain.ts";
import { nodePool, nodePoolV1 } from "../../resources/index.ts";

export default rule({
  id: "node-class-fits-no-instance-type",
  severity: "error",
  summary: "A node class that none of the NodePool's instance types can use",
  on: only(nodePool, nodePoolV1),
  exactly: (pool, cluster) =>
    nodeClassOf(pool, (own) =>
      native(NEEDS_TABLE, [wholeObject(pool), wholeObject(own)], ([object, ownClass], { partial }) =>
        !partial && isMap(object) && isMap(ownClass)
          ? noTypeForClass(poolOf(object), nodeClassFor(object, ownClass, cluster), cluster)
          : [],
      ),
    ),
  message: "The node class can run on none of the allowed instance types, so the NodePool launches no nodes.",
  remedy: "Allow newer instance families in the NodePool, such as m6g or m5.",
  details: `From Karpenter 1.11, AL2023 is not offered on the \`a1\` family. \`connectionTracking\` needs the Nitro hypervisor.
The rule fires only if the pool lists types or families that are all in karplint's table.`,
  symptoms: ["nodepool requirements filtered out all instance types"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/compatibility/compatibility.go",
  ],
});
