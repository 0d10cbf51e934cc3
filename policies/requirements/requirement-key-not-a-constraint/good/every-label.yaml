# Each beside the real key.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: capacity-type, operator: In, values: [spot] }
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: instance-type, operator: In, values: [m5.large] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
        - { key: zone, operator: In, values: [us-east-1a] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a] }
        - { key: instance-family, operator: In, values: [m5] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m5] }
        - { key: instance-category, operator: In, values: [m] }
        - { key: karpenter.k8s.aws/instance-category, operator: In, values: [m] }
        - { key: instance-generation, operator: In, values: ["5"] }
        - { key: karpenter.k8s.aws/instance-generation, operator: In, values: ["5"] }
        - { key: instance-size, operator: In, values: [large] }
        - { key: karpenter.k8s.aws/instance-size, operator: In, values: [large] }
        - { key: instance-cpu, operator: In, values: ["2"] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: ["2"] }
        - { key: instance-memory, operator: In, values: ["8192"] }
        - { key: karpenter.k8s.aws/instance-memory, operator: In, values: ["8192"] }
---
# Each beside the real label.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels:
        karpenter.sh/capacity-type: spot
        node.kubernetes.io/instance-type: m5.large
        topology.kubernetes.io/zone: us-east-1a
        karpenter.k8s.aws/instance-family: m5
        karpenter.k8s.aws/instance-category: m
        karpenter.k8s.aws/instance-generation: "5"
        karpenter.k8s.aws/instance-size: large
        karpenter.k8s.aws/instance-cpu: "2"
        karpenter.k8s.aws/instance-memory: "8192"
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: capacity-type, operator: In, values: [spot] }
        - { key: instance-type, operator: In, values: [m5.large] }
        - { key: zone, operator: In, values: [us-east-1a] }
        - { key: instance-family, operator: In, values: [m5] }
        - { key: instance-category, operator: In, values: [m] }
        - { key: instance-generation, operator: In, values: ["5"] }
        - { key: instance-size, operator: In, values: [large] }
        - { key: instance-cpu, operator: In, values: ["2"] }
        - { key: instance-memory, operator: In, values: ["8192"] }
---
# The API server refuses each.
# expect: constraint-violated
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/instance-type, operator: In, values: [m5.large] }
        - { key: karpenter.sh/zone, operator: In, values: [us-east-1a] }
        - { key: karpenter.sh/instance-family, operator: In, values: [m5] }
        - { key: karpenter.sh/instance-category, operator: In, values: [m] }
        - { key: karpenter.sh/instance-generation, operator: In, values: ["5"] }
        - { key: karpenter.sh/instance-size, operator: In, values: [large] }
        - { key: karpenter.sh/instance-cpu, operator: In, values: ["2"] }
        - { key: karpenter.sh/instance-memory, operator: In, values: ["8192"] }
