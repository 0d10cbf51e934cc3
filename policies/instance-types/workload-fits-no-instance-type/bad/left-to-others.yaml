# Four CPUs, where each pod asks for eight.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: ["4"] }
---
# Its owner is judged in its place.
apiVersion: v1
kind: Pod
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 4f0c8e1a-7b52-4d3e-9a61-2c5d8e7f1b30 }]
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# No node has 16 MiB, which is the fault.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: misspelt
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-memory, operator: In, values: ["16"] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# An empty value draws no other finding, and matches no type.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: empty
spec:
  nodeSelector: { karpenter.k8s.aws/instance-memory: "" }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It names a pool of Auto Mode as well.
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
# To exclude a pool is no sign of Auto Mode.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: not-batch
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: NotIn, values: [batch] }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# No pool defines this label, so it is meant for other nodes.
apiVersion: v1
kind: Pod
metadata:
  name: elsewhere
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: example.com/edge, operator: Exists }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
