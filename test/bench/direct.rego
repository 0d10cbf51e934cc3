# Five of the rules as someone would write them directly, to hold the generated Rego to.
# The long patterns, which follow a shell script, come from data.
package main

node_class if input.kind in {"EC2NodeClass", "AWSNodeTemplate"}

user_data := input.spec.userData if {
	node_class
	count(input.spec.userData) <= 16384
}

ignored(id) if id in regex.split(`[\s,]+`, input.metadata.annotations["karplint/ignore"])

message(id) := sprintf("[%s] %s/%s: %s", [id, input.kind, input.metadata.name, data.messages[id]])

warn contains message("expire-after-too-short") if {
	lifetime_seconds > 900
	lifetime_seconds < 3600
	not ignored("expire-after-too-short")
}

lifetime_seconds := time.parse_duration_ns(input.spec.template.spec.expireAfter) / 1000000000 if {
	input.kind == "NodePool"
	input.apiVersion == "karpenter.sh/v1"
}

lifetime_seconds := time.parse_duration_ns(input.spec.disruption.expireAfter) / 1000000000 if {
	input.kind == "NodePool"
	input.apiVersion == "karpenter.sh/v1beta1"
}

lifetime_seconds := input.spec.ttlSecondsUntilExpired if input.kind == "Provisioner"

warn contains message("pdb-never-allows-eviction") if {
	input.kind == "PodDisruptionBudget"
	input.spec.selector
	blocks_evictions
	not ignored("pdb-never-allows-eviction")
}

blocks_evictions if input.spec.maxUnavailable in {0, "0%"}

blocks_evictions if input.spec.minAvailable == "100%"

deny contains message("mime-unterminated") if {
	node_class
	merges_mime
	[[_, boundary]] := regex.find_all_string_submatch_n(`^\s*(?:MIME-Version|Content-Type):(?s:.)*?boundary="?([^\r\n";]*)`, user_data, 1)
	contains(user_data, concat("", ["\n--", boundary]))
	not contains(user_data, concat("", ["\n--", boundary, "--"]))
	not ignored("mime-unterminated")
}

merges_mime if input.spec.amiFamily in {"AL2", "AL2023", "Ubuntu"}

merges_mime if {
	not input.spec.amiFamily
	some term in input.spec.amiSelectorTerms
	startswith(term.alias, "al2")
}

deny contains message("kubelet-extra-args-split") if {
	node_class
	contains(user_data, "/etc/eks/bootstrap.sh")
	every pattern in data.split_extra_args {
		regex.match(pattern, user_data)
	}
	not ignored("kubelet-extra-args-split")
}

pod := input.spec if input.kind == "Pod"

pod := input.spec.template.spec if input.kind in {"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job"}

pod := input.spec.jobTemplate.spec.template.spec if input.kind == "CronJob"

deny contains message("pod-selects-removed-label") if {
	some key in required_labels
	key in {"karpenter.sh/provisioner-name", "karpenter.k8s.aws/instance-pods"}
	not ignored("pod-selects-removed-label")
}

required_labels contains key if some key, _ in pod.nodeSelector

required_labels contains expression.key if {
	some term in pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms
	some expression in term.matchExpressions
	not avoids_karpenter(term, expression)
}

required_labels contains constraint.topologyKey if {
	some constraint in pod.topologySpreadConstraints
	constraint.whenUnsatisfiable != "ScheduleAnyway"
}

required_labels contains term.topologyKey if {
	some side in {"podAffinity", "podAntiAffinity"}
	some term in pod.affinity[side].requiredDuringSchedulingIgnoredDuringExecution
}

avoids_karpenter(term, expression) if {
	expression.operator == "DoesNotExist"
	{"key": "karpenter.sh/nodepool", "operator": "DoesNotExist"} in term.matchExpressions
}
