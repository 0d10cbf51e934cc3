import { either, HERE, rule } from "../../../codegen/dsl/index.ts";
import { kubeletGets } from "../../lib/kubelet/arguments.ts";
import { anyUserData } from "../../resources/index.ts";

/** Near misses, and the options of bootstrap.sh. */
export const FOREIGN_FLAGS = [
  "register-with-taint",
  "register-taints",
  "node-taint",
  "node-taints",
  "taints",
  "node-label",
  "max-pod",
  "use-max-pods",
  "dns-cluster-ip",
  "apiserver-endpoint",
  "b64-cluster-ca",
];

/** By the first Kubernetes release without them. */
export const REMOVED_FLAGS = {
  "1.15": ["allow-privileged"],
  "1.24": ["network-plugin", "cni-bin-dir", "cni-conf-dir", "docker-endpoint", "image-pull-progress-deadline"],
  "1.26": ["logtostderr", "alsologtostderr", "log-dir", "log-file"],
  "1.27": ["container-runtime"],
};

export default rule({
  id: "kubelet-flag-unknown",
  severity: "error",
  summary: "A flag that the kubelet does not have",
  on: anyUserData,
  when: (userData, cluster) => {
    const gone = Object.entries(REMOVED_FLAGS).filter(([release]) => !cluster.runs("kubernetes", `<${release}`));
    const names = [...FOREIGN_FLAGS, ...gone.flatMap(([, flags]) => flags)];
    return kubeletGets(userData, HERE, "--", either(...names), /[=\s"'\\\]]|$/);
  },
  at: (userData) => userData,
  message:
    "The kubelet does not have this flag, or no longer has it. The kubelet exits, and the node never joins the cluster.",
  remedy: "Remove the flag, or correct its name. Options of bootstrap.sh go outside --kubelet-extra-args.",
  details: `Only a list of common slips and of removed flags is reported, so a new flag draws nothing. For a cluster older than 1.27, give
\`--kubernetes-version\`: flags that it still has are then left alone.`,
  symptoms: ["failed to parse kubelet flag: unknown flag"],
  references: [
    "https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/",
    "https://kubernetes.io/blog/2023/03/17/upcoming-changes-in-kubernetes-v1-27/",
  ],
});
