# Switched off.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  limits: { cpu: 0, memory: 0 }
---
# One small node fits.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-cpu
          operator: In
          values: ["8", "16"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: Gte
          values: ["8"]
  limits: { cpu: 8, memory: 16Gi }
---
# Other numbers are no sizes to reach.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-memory
          operator: Gt
          values: ["8192"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: NotIn
          values: ["64"]
  limits: { cpu: 4 }
---
# An empty list is a fault of structure, and names no size.
# expect: constraint-violated
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: [] }
  limits: { cpu: 100 }
