import {
  all,
  ignores,
  not,
  only,
  clusterForm,
  related,
  rule,
  seq,
  type Condition,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { daemonSet, nodePool, workload, type NodePool, type Workload } from "../../resources/index.ts";

const ID = "daemonset-removes-lasting-taint";

function removes({ podSpec }: Workload, key: Text): Condition {
  return podSpec.containers.some(({ args }) =>
    args.some((arg) => arg.matchesWith(key, (text) => seq(/(remove|untaint|clear)[\w-]*[= ]/, text, /$|[=:,\s]/))),
  );
}

function someOwnTaint({ taints }: NodePool, test: (key: Text) => Condition): Condition {
  return taints.some(({ key }) => all(not(key.endsWith("/agent-not-ready")), test(key)).at(key));
}

export default rule({
  id: ID,
  severity: "info",
  summary: "A taint that a DaemonSet seems to remove, listed under taints",
  on: nodePool,
  when: (pool) => someOwnTaint(pool, (key) => related(only(workload, daemonSet)).some((agent) => removes(agent, key))),
  message:
    "A DaemonSet seems to remove this taint. Karpenter expects it to stay, so it launches no node here for pods that do not tolerate it.",
  inCluster: clusterForm({
    on: only(workload, daemonSet),
    when: (agent) =>
      related(nodePool).some((pool) =>
        all(
          someOwnTaint(pool, (key) => removes(agent, key)),
          not(ignores(pool.resource, ID)),
        ),
      ),
    message:
      "This DaemonSet seems to remove a NodePool's taint. Karpenter expects it to stay, so it launches no node there for pods that do not tolerate it.",
  }),
  remedy: "In the NodePool, move it from taints to startupTaints.",
  details: `It is advice because it goes by the wording of the DaemonSet's arguments. \`startup-taint-in-taints\` knows the common agents' taints by name.
In a cluster the finding is on the DaemonSet.`,
  symptoms: ["did not tolerate"],
  references: ["https://karpenter.sh/docs/concepts/nodepools/"],
});
