import { all, any, not, related, rule } from "../../../codegen/dsl/index.ts";
import { nodePool, nodeClass, autoModeNodeClass } from "../../resources/index.ts";
import { referencedName, nodeClassOf, isOfReferencedKind } from "../../lib/node-class/reference.ts";
import { isAwsPool, isAutoModePool } from "../../lib/requirements/providers.ts";

export default rule({
  id: "nodeclass-ref-not-found",
  severity: "warning",
  summary: "A NodePool whose node class does not exist",
  fromAbsence: true,
  on: nodePool,
  when: (pool, cluster) => {
    const name = referencedName(pool);
    const [classes, autoModeClasses] = [related(nodeClass), related(autoModeNodeClass)];
    const lacksAwsClass = all(
      isAwsPool(pool),
      any(
        cluster.isComplete,
        classes.some((other) => isOfReferencedKind(pool, other)),
      ),
      not(nodeClassOf(pool, () => true)),
    );
    const lacksAutoModeClass = all(
      isAutoModePool(pool),
      not(name.equals("default")),
      any(cluster.isComplete, autoModeClasses.hasMembers()),
      not(autoModeClasses.some(({ metadata }) => metadata.name.equals(name))),
    );
    return all(name.isPresent(), any(lacksAwsClass, lacksAutoModeClass));
  },
  at: referencedName,
  message:
    "No node class with this name was found. Without one, the NodePool never becomes ready and launches no nodes.",
  remedy: "Correct the name, or add the node class.",
  details: `It is reported only if other classes of the same kind are at hand, since classes are often kept elsewhere. Under \`--complete\` it is
always reported, as an error. Auto Mode supplies its own class named \`default\`.`,
  symptoms: ["NodeClassNotFound", "NodeClass not found on cluster", "ignoring nodepool, not ready"],
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodepool/readiness/controller.go",
  ],
});
