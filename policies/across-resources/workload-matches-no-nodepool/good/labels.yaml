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
# A well-known key that the pool leaves open.
apiVersion: v1
kind: Pod
metadata:
  name: zone
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    topology.kubernetes.io/zone: us-east-1a
  containers: [{ name: app, image: example.com/app:1 }]
---
# So is this.
apiVersion: v1
kind: Pod
metadata:
  name: family
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    karpenter.k8s.aws/instance-family: m7i
  containers: [{ name: app, image: example.com/app:1 }]
---
# Any value will do for Exists.
apiVersion: v1
kind: Pod
metadata:
  name: rack
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    example.com/rack: r1
  containers: [{ name: app, image: example.com/app:1 }]
---
# On the lower bound.
apiVersion: v1
kind: Pod
metadata:
  name: four
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    karpenter.k8s.aws/instance-cpu: "4"
  containers: [{ name: app, image: example.com/app:1 }]
---
# On the upper bound.
apiVersion: v1
kind: Pod
metadata:
  name: sixteen
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
    karpenter.k8s.aws/instance-cpu: "16"
  containers: [{ name: app, image: example.com/app:1 }]
---
# One term fits.
apiVersion: v1
kind: Pod
metadata:
  name: terms
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [spot, on-demand] }
              - { key: karpenter.k8s.aws/instance-cpu, operator: Gt, values: ["15"] }
              - { key: tier, operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Absence suits these.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: absent
spec:
  nodeSelector:
    karpenter.sh/nodepool: apps
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: disk, operator: NotIn, values: [hdd] }
              - { key: example.com/gpu, operator: DoesNotExist }
              - { key: karpenter.sh/capacity-type, operator: NotIn, values: [spot] }
              - { key: kubernetes.io/arch, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# It could use other nodes.
apiVersion: v1
kind: Pod
metadata:
  name: elsewhere
spec:
  nodeSelector: { kubernetes.io/arch: arm64 }
  containers: [{ name: app, image: example.com/app:1 }]
---
# It keeps off Karpenter nodes on purpose.
apiVersion: v1
kind: Pod
metadata:
  name: avoids
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Auto Mode's own pool.
apiVersion: v1
kind: Pod
metadata:
  name: system
spec:
  nodeSelector:
    karpenter.sh/nodepool: system
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its owner is judged.
apiVersion: v1
kind: Pod
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: "1", controller: true }]
spec:
  nodeSelector:
    karpenter.sh/nodepool: aps
  containers: [{ name: app, image: example.com/app:1 }]
---
# Karpenter launches nothing for a DaemonSet.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata:
      labels: { app: agent }
    spec:
      nodeSelector:
        karpenter.sh/nodepool: aps
      containers: [{ name: app, image: example.com/app:1 }]
