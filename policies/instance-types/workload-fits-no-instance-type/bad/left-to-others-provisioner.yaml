# karpenter: 0.31.0
# Four CPUs, where each pod asks for eight.
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: ["4"] }
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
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
# It is already placed.
apiVersion: v1
kind: Pod
metadata:
  name: placed
spec:
  nodeName: ip-10-0-1-17.ec2.internal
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
# The same in a node selector.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: misspelt-selector
spec:
  nodeSelector: { karpenter.k8s.aws/instance-memory: "16" }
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
# A sound selector.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: sound
spec:
  nodeSelector: { kubernetes.io/arch: amd64 }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# It names a pool of Auto Mode.
apiVersion: v1
kind: Pod
metadata:
  name: built-in
spec:
  nodeSelector: { karpenter.sh/nodepool: system }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
---
# No node was of this capacity type before 1.3, which is the fault.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: reserved
spec:
  nodeSelector: { karpenter.sh/capacity-type: reserved }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
