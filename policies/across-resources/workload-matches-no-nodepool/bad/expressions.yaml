apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: web
spec:
  template:
    metadata:
      labels: { tier: web, rank: "5" }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: team, operator: In, values: [ci] }
---
# The template's label has another value.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: other-value
spec:
  nodeSelector: { karpenter.sh/nodepool: web }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: tier, operator: In, values: [db] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its value is among these.
apiVersion: v1
kind: Pod
metadata:
  name: listed
spec:
  nodeSelector: { karpenter.sh/nodepool: web }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: tier, operator: In, values: [db, web] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its value is not excluded.
apiVersion: v1
kind: Pod
metadata:
  name: not-excluded
spec:
  nodeSelector: { karpenter.sh/nodepool: web }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: tier, operator: NotIn, values: [db] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# The label must be absent.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: absent
spec:
  nodeSelector: { karpenter.sh/nodepool: web }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: tier, operator: DoesNotExist }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its number is too small.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: too-small
spec:
  nodeSelector: { karpenter.sh/nodepool: web }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: rank, operator: Gt, values: ["5"] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Labels that every node has, or that a requirement defines.
apiVersion: v1
kind: Pod
metadata:
  name: derived
spec:
  nodeSelector: { karpenter.sh/nodepool: web }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: kubernetes.io/hostname, operator: Exists }
              - { key: karpenter.k8s.aws/instance-cpu, operator: Gt, values: ["3"] }
              - { key: team, operator: Exists }
              - { key: tier, operator: Exists }
              - { key: rank, operator: Gt, values: ["4"] }
              - { key: rank, operator: NotIn, values: ["3"] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The same in a node selector.
apiVersion: v1
kind: Pod
metadata:
  name: selector
spec:
  nodeSelector: { karpenter.sh/nodepool: web, kubernetes.io/arch: arm64 }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Only Auto Mode sets Auto Mode's labels.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: not-auto
spec:
  nodeSelector: { karpenter.sh/nodepool: web }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: eks.amazonaws.com/instance-family, operator: In, values: [m7i] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: auto
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: rank, operator: In, values: ["5", "7"] }
---
# Auto Mode does.
apiVersion: v1
kind: Pod
metadata:
  name: auto
spec:
  nodeSelector: { karpenter.sh/nodepool: auto }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: eks.amazonaws.com/instance-family, operator: In, values: [m7i] }
              - { key: rank, operator: In, values: ["7"] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# But not a node group's label.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: auto-group
spec:
  nodeSelector: { karpenter.sh/nodepool: auto }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: eks.amazonaws.com/nodegroup, operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Nor a custom one.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: auto-custom
spec:
  nodeSelector: { karpenter.sh/nodepool: auto }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: tier, operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Nor a custom one in a node selector.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: auto-selector
spec:
  nodeSelector: { karpenter.sh/nodepool: auto, tier: web }
  containers: [{ name: app, image: example.com/app:1 }]
