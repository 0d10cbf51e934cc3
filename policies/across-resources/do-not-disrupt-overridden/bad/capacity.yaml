apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: open
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
      expireAfter: Never
---
# The pool does not exclude Spot, and the pod asks for it.
# expect: do-not-disrupt-overridden
apiVersion: v1
kind: Pod
metadata:
  name: selector
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  nodeSelector: { karpenter.sh/nodepool: open, karpenter.sh/capacity-type: spot }
  containers: [{ name: app, image: example.com/app:1 }]
---
# No expression excludes it.
# expect: do-not-disrupt-overridden
apiVersion: v1
kind: Pod
metadata:
  name: expressions
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  nodeSelector: { karpenter.sh/nodepool: open }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: kubernetes.io/arch, operator: In, values: [amd64] }
              - { key: karpenter.sh/capacity-type, operator: NotIn, values: [reserved] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The second term allows it.
# expect: do-not-disrupt-overridden
apiVersion: v1
kind: Pod
metadata:
  name: second-term
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  nodeSelector: { karpenter.sh/nodepool: open }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }]
          - matchExpressions: [{ key: karpenter.sh/capacity-type, operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Every node has the label, so this leaves no Spot node.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: no-label
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  nodeSelector: { karpenter.sh/nodepool: open }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: karpenter.sh/capacity-type, operator: DoesNotExist }]
  containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: labelled-spot
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: spot }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
      expireAfter: Never
---
# A template's label acts as a requirement.
# expect: do-not-disrupt-overridden
apiVersion: v1
kind: Pod
metadata:
  name: labelled-spot
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  nodeSelector: { karpenter.sh/nodepool: labelled-spot }
  containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: labelled-on-demand
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: on-demand }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
      expireAfter: Never
---
# And can exclude Spot.
apiVersion: v1
kind: Pod
metadata:
  name: labelled-on-demand
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  nodeSelector: { karpenter.sh/nodepool: labelled-on-demand }
  containers: [{ name: app, image: example.com/app:1 }]
