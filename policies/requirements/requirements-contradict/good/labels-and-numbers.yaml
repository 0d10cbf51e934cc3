# Labels that agree with the name.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    metadata:
      labels:
        karpenter.k8s.aws/instance-family: m5
        karpenter.k8s.aws/instance-size: large
        karpenter.k8s.aws/instance-category: m
        karpenter.k8s.aws/instance-generation: "5"
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
---
# Listed numbers are no bounds, and the label is within the real one.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels:
        karpenter.k8s.aws/instance-cpu: "16"
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: ["4", "16"] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: NotIn, values: ["8"] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: Gt, values: ["8"] }
