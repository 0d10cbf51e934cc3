import { all, not, only, related, rule, seq } from "../../../codegen/dsl/index.ts";
import { daemonSet, nodePool, workload } from "../../resources/index.ts";

export default rule({
  id: "daemonset-removes-lasting-taint",
  severity: "info",
  summary: "A taint that a DaemonSet seems to remove, listed under taints",
  on: nodePool,
  when: ({ taints }) =>
    taints.some(({ key }) =>
      all(
        not(key.endsWith("/agent-not-ready")),
        related(only(workload, daemonSet)).some(({ podSpec }) =>
          podSpec.containers.some(({ args }) =>
            args.some((arg) =>
              arg.matchesWith(key, (text) => seq(/(remove|untaint|clear)[\w-]*[= ]/, text, /$|[=:,\s]/)),
            ),
          ),
        ),
      ).at(key),
    ),
  message:
    "A DaemonSet seems to remove this taint. Karpenter expects it to stay, so it launches no node here for pods that do not tolerate it.",
  remedy: "Move it from taints to startupTaints.",
  details: `It is advice because it goes by the wording of the DaemonSet's arguments. \`startup-taint-in-taints\` knows the common agents' taints by name.`,
  symptoms: ["did not tolerate"],
  references: ["https://karpenter.sh/docs/concepts/nodepools/"],
});
