apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: apps
spec:
  template:
    metadata:
      labels: { tier: web }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: kubernetes.io/arch, operator: NotIn, values: [arm64] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: Gt, values: ["3"] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: Lt, values: ["17"] }
        - { key: example.com/rack, operator: Exists }
        - { key: example.com/gpu, operator: DoesNotExist }
      startupTaints: [{ key: example.com/booting, effect: NoSchedule }]
      taints: [{ key: busy, effect: PreferNoSchedule }]
---
# No pool has this name.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: name
spec:
  nodeSelector:
    karpenter.sh/nodepool: aps
  containers: [{ name: app, image: example.com/app:1 }]
---
# A value that In leaves out.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: spot
spec:
  nodeSelector: { karpenter.sh/capacity-type: spot }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A value that NotIn excludes, under an old key.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: arm
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    beta.kubernetes.io/arch: arm64
  containers: [{ name: app, image: example.com/app:1 }]
---
# Below a bound.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: small
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    karpenter.k8s.aws/instance-cpu: "3"
  containers: [{ name: app, image: example.com/app:1 }]
---
# Above a bound.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: large
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    karpenter.k8s.aws/instance-cpu: "17"
  containers: [{ name: app, image: example.com/app:1 }]
---
# A label that the pool forbids.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: gpu
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    example.com/gpu: a10
  containers: [{ name: app, image: example.com/app:1 }]
---
# Another value of the pool's own label.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: tier
spec:
  nodeSelector: { tier: db }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A label that the pool does not define.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: undefined
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    disk: ssd
  containers: [{ name: app, image: example.com/app:1 }]
---
# No listed value is offered.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: in
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [spot, reserved] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Every offered value is excluded.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: not-in
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: NotIn, values: [on-demand] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The fixed label is excluded.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: not-tier
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: tier, operator: NotIn, values: [web] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The bounds do not meet.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: more
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-cpu, operator: Gt, values: ["16"] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Nor do these.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: fewer
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-cpu, operator: Lt, values: ["4"] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The pool always sets it.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: no-rack
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: example.com/rack, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Each term fails.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: terms
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: example.com/gpu, operator: Exists }
          - matchExpressions:
              - { key: disk, operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
