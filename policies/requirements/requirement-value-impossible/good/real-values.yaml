# A pool's labels and requirements, and the same words under keys of your own.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    metadata:
      labels:
        karpenter.sh/capacity-type: spot
        karpenter.k8s.aws/instance-family: m5
        karpenter.k8s.aws/instance-category: m
        karpenter.k8s.aws/instance-size: large
        karpenter.k8s.aws/instance-cpu: "2"
        karpenter.k8s.aws/instance-memory: "8192"
        kubernetes.io/arch: amd64
        kubernetes.io/os: linux
        topology.kubernetes.io/zone: us-east-1a
        node.kubernetes.io/instance-type: m5.large
        example.com/arch: x86_64
        example.com/os: Linux
        example.com/zone: use1-az1
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m5] }
        - { key: karpenter.k8s.aws/instance-category, operator: In, values: [m] }
        - { key: karpenter.k8s.aws/instance-size, operator: In, values: [large] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: ["2"] }
        - { key: karpenter.k8s.aws/instance-memory, operator: In, values: ["8192"] }
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
        - { key: kubernetes.io/os, operator: In, values: [linux] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
        - { key: example.com/arch, operator: In, values: [x86_64] }
        - { key: example.com/os, operator: In, values: [Linux] }
        - { key: example.com/zone, operator: In, values: [use1-az1] }
---
# A pod's selector and affinity, likewise.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  nodeSelector:
    karpenter.sh/capacity-type: spot
    karpenter.k8s.aws/instance-family: m5
    karpenter.k8s.aws/instance-category: m
    karpenter.k8s.aws/instance-size: large
    karpenter.k8s.aws/instance-cpu: "2"
    karpenter.k8s.aws/instance-memory: "8192"
    kubernetes.io/arch: amd64
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: us-east-1a
    node.kubernetes.io/instance-type: m5.large
    example.com/arch: x86_64
    example.com/os: Linux
    example.com/zone: use1-az1
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
              - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m5] }
              - { key: karpenter.k8s.aws/instance-category, operator: In, values: [m] }
              - { key: karpenter.k8s.aws/instance-size, operator: In, values: [large] }
              - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: ["2"] }
              - { key: karpenter.k8s.aws/instance-memory, operator: In, values: ["8192"] }
              - { key: kubernetes.io/arch, operator: In, values: [amd64] }
              - { key: kubernetes.io/os, operator: In, values: [linux] }
              - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a] }
              - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
              - { key: example.com/arch, operator: In, values: [x86_64] }
              - { key: example.com/os, operator: In, values: [Linux] }
              - { key: example.com/zone, operator: In, values: [use1-az1] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Placeholders are no attempt at a value.
# expect: value-invalid
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    metadata:
      labels:
        topology.kubernetes.io/zone: __ZONE__
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot, __CAPACITY__] }
---
# A pool of another provider has its own names.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    metadata:
      labels:
        topology.kubernetes.io/zone: eastus-1
    spec:
      nodeClassRef: { group: karpenter.azure.com, kind: AKSNodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [Standard_D4s_v5] }
