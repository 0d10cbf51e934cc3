# Four CPUs, where each pod asks for eight.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    metadata:
      labels:
        example.com/team: web
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: eks.amazonaws.com/instance-cpu, operator: In, values: ["4"] }
        - { key: example.com/tier, operator: Exists }
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# It names only this pool.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: named
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: In, values: [default] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It excludes both built-in pools.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: excluding
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: NotIn, values: [system, general-purpose] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It may use general-purpose.
apiVersion: v1
kind: Pod
metadata:
  name: not-system
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: NotIn, values: [system] }
              - { key: kubernetes.io/arch, operator: In, values: [amd64] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It may use system.
apiVersion: v1
kind: Pod
metadata:
  name: not-general
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: NotIn, values: [general-purpose] }
              - { key: kubernetes.io/arch, operator: In, values: [amd64] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It selects a built-in pool.
apiVersion: v1
kind: Pod
metadata:
  name: built-in
spec:
  nodeSelector: { karpenter.sh/nodepool: general-purpose }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It wants one of Karpenter's labels on a node of no pool.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: no-pool
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: DoesNotExist }
              - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It names system as well.
apiVersion: v1
kind: Pod
metadata:
  name: or-system
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: In, values: [default, system] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It names general-purpose as well.
apiVersion: v1
kind: Pod
metadata:
  name: or-general
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: In, values: [default, general-purpose] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# Every pool gives Kubernetes' and Karpenter's labels, and the built-in ones have no tier.
apiVersion: v1
kind: Pod
metadata:
  name: well-known
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: kubernetes.io/arch, operator: In, values: [amd64] }
              - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
              - { key: karpenter.sh/nodepool, operator: Exists }
              - { key: example.com/tier, operator: NotIn, values: [batch] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# Only this pool's template has the label.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: team
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: example.com/team, operator: In, values: [web] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# Only this pool's requirements have the label.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: tier
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: example.com/tier, operator: Exists }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# The same in a node selector.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: tier-selector
spec:
  nodeSelector: { example.com/tier: batch }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
