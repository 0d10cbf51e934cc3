# Unfamiliar but well formed.
# expect: no-known-instance-type-left
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [zz9-flex.metal-48xl]
        - key: topology.kubernetes.io/zone
          operator: In
          values: [us-west-2-lax-1a, us-east-1-wl1-bos-wlz-1]
        - key: karpenter.sh/capacity-type
          operator: In
          values: [reserved]
        - key: kubernetes.io/os
          operator: In
          values: [linux]
        - key: kubernetes.io/arch
          operator: In
          values: [arm64]
---
# Bounds.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-memory
          operator: Gt
          values: ["16"]
        - key: karpenter.k8s.aws/instance-memory
          operator: Lt
          values: ["4096"]
        - key: karpenter.k8s.aws/instance-memory
          operator: In
          values: ["512"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: Lt
          values: ["64"]
---
# Azure's names.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.azure.com, kind: AKSNodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [Standard_D4s_v5]
        - key: topology.kubernetes.io/zone
          operator: In
          values: [eastus-1]
        - key: karpenter.azure.com/sku-family
          operator: In
          values: [D]
---
# A pod may run off EC2.
apiVersion: v1
kind: Pod
metadata:
  name: case-4
spec:
  nodeSelector:
    kubernetes.io/arch: s390x
    node.kubernetes.io/instance-type: k3s
  containers: [{ name: app, image: example.com/app:1 }]
---
# One value is real.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values: [spot, ondemand]
---
# One term can match.
# expect: requirement-value-never-matches
apiVersion: v1
kind: Pod
metadata:
  name: case-6
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: kubernetes.io/arch
                operator: In
                values: [aarch64]
          - matchExpressions:
              - key: kubernetes.io/arch
                operator: In
                values: [amd64]
  containers: [{ name: app, image: example.com/app:1 }]
