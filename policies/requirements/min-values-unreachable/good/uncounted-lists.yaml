# Another provider may have more architectures.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.azure.com, kind: AKSNodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: Exists, minValues: 3 }
---
# A bound is no list to count.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.k8s.aws/instance-cpu, operator: Gte, values: ["4"], minValues: 3 }
---
# Types do not limit the zones, nor capacity types the families.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, c5.large] }
        - { key: topology.kubernetes.io/zone, operator: Exists, minValues: 3 }
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: karpenter.k8s.aws/instance-family, operator: Exists, minValues: 2 }
---
# Names run together are the fault.
# expect: requirement-value-impossible, label-or-taint-malformed
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: ["m5.large,c5.large"] }
        - { key: karpenter.k8s.aws/instance-family, operator: Exists, minValues: 2 }
---
# A misspelt name has no category to judge.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [M5, m6i], minValues: 2 }
        - { key: karpenter.k8s.aws/instance-category, operator: In, values: [m] }
---
# Nor has this one a generation.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-7
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m.large, m5.large], minValues: 2 }
        - { key: karpenter.k8s.aws/instance-generation, operator: In, values: ["5"] }
