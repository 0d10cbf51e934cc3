// In order: a line is explained by the first of these that fits.
import { elsewhere, harmless, manifest } from "./symptom.ts";

export const general = [
  manifest(
    "pool-invalid",
    ["nodepool failed validation", "NodePoolValidationFailed", "ValidationSucceeded…False"],
    "The object was stored, but the controller's own checks refuse it, so it launches nothing.",
    ["taint-duplicated", "constraint-violated", "requirement-value-impossible"],
  ),
  harmless(
    "condition-met",
    [
      "Status condition transitioned…-> True",
      "Type: ValidationSucceeded",
      "Reason: ValidationSucceeded",
      "NoDiskPressure",
      "DiskPressure False",
    ],
    "A status condition, with no sign of a fault.",
  ),
  manifest(
    "pod-fits-no-pool",
    [
      "incompatible with nodepool",
      "incompatible with provisioner",
      "incompatible requirements",
      "could not schedule pod",
      "Failed to schedule pod",
    ],
    "No pool can launch a node that this pod could use. The rest of the message gives a reason for each pool.",
    [
      "workload-matches-no-nodepool",
      "workload-selects-undefined-label",
      "pod-selects-removed-label",
      "startup-taint-in-taints",
    ],
  ),
  manifest(
    "pool-not-ready",
    [
      "ignoring nodepool, not ready",
      "NodeClassNotReady",
      "NodeClassReady=False",
      "AMIsReady=False",
      "no resolved instance types found",
    ],
    "The pool is skipped because it or its node class is not ready. The status conditions of both say why.",
    [
      "nodeclass-ref-not-found",
      "placeholder-not-rendered",
      "ami-alias-version-malformed",
      "ami-alias-unsupported-on-cluster",
      "taint-duplicated",
    ],
  ),
  manifest("pool-unusable", ["NoCompatibleInstanceTypes"], "The pool's requirements leave no instance type.", [
    "requirements-contradict",
    "requirement-value-impossible",
    "min-values-unreachable",
  ]),
  manifest(
    "pod-ignored",
    ["ignoring pod"],
    "Karpenter launches no node for this pod, because of something that the pod asks for.",
    ["pod-selects-restricted-label", "pod-selects-removed-label", "pod-selects-node-by-name"],
  ),
  manifest(
    "registration-faulty",
    ["node claim registration error"],
    "The node joined, but not in the way that Karpenter expects.",
    ["custom-unregistered-taint-missing", "al2023-register-with-taints-flag"],
  ),
  manifest(
    "user-data-unreadable",
    ["parsing custom user", "invalid UserData"],
    "Karpenter cannot merge the user data with its own, so it launches no instance.",
    ["mime-unterminated", "mime-malformed", "bottlerocket-toml-invalid"],
  ),
  harmless(
    "node-in-use",
    [
      "is nominated for a pending pod",
      "isn't initialized",
      "is deleting or marked for deletion",
      "is marked for deletion",
      "does not have an associated node",
      "Can't replace with a cheaper node",
      "Can't remove without creating",
      "not all pods would schedule",
      "SpotToSpotConsolidation",
      "has consolidation disabled",
    ],
    "Karpenter considered removing the node and has an ordinary reason not to.",
  ),
  manifest(
    "disruption-blocked",
    ["DisruptionBlocked", "DeprovisioningBlocked"],
    "Something keeps Karpenter from replacing or removing this node.",
    ["pdb-never-allows-eviction", "do-not-disrupt-on-daemonset", "nodes-never-replaced"],
  ),
  harmless(
    "drift",
    [
      "marking drifted",
      "NodePoolDrifted",
      "NodeClassDrift",
      "RequirementsDrifted",
      "SubnetDrift",
      "SecurityGroupDrift",
    ],
    "The node no longer matches its pool or node class, and will be replaced within the budgets.",
  ),
  manifest("label-restricted", ["is restricted"], "The label is in a domain that Karpenter reserves.", [
    "constraint-violated",
  ]),
  manifest(
    "controller-panic",
    ["nil pointer dereference"],
    "A program crashed. In Karpenter, a block device mapping without a name or a volume can do that; otherwise it is a bug to report.",
    ["block-device-incomplete"],
  ),
  elsewhere(
    "overloaded",
    ["Too Many Requests", "too many open files"],
    "A server or the node is past one of its limits.",
  ),
  elsewhere(
    "network",
    [
      "i/o timeout",
      "connection refused",
      "no such host",
      "context deadline exceeded",
      "connectivity check failed",
      "leader election lost",
      "TLS handshake timeout",
    ],
    "A call got no answer in time. Look at DNS, routes, VPC endpoints and the load on the API server.",
  ),
  manifest(
    "stream-cut-short",
    ["unexpected EOF"],
    "Text ended early. From nodeadm or about user data, it means a MIME document that is not closed; about a connection, it is a network fault.",
    ["mime-unterminated", "mime-unterminated-for-nodeadm"],
  ),
  manifest(
    "value-undecodable",
    ["cannot unmarshal", "invalid type", "unknown unit"],
    "A program met a value of a type or form that it does not take. The message names the field.",
    ["value-wrong-type", "nodeconfig-invalid"],
  ),
  manifest(
    "stray-word",
    ["unknown command"],
    "From the kubelet, this means that a stray word is among its flags, and the node never joins.",
    ["kubelet-extra-args-unparsable"],
  ),
];
