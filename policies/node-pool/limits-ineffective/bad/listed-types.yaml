# expect: limits-ineffective
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: cpu
spec:
  limits: { cpu: 32 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [g5.12xlarge] }
---
# expect: limits-ineffective
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: gpu
spec:
  limits: { nvidia.com/gpu: 2 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [g5.12xlarge, p4d.24xlarge] }
---
# expect: limits-ineffective
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: memory
spec:
  limits: { memory: 4Gi }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: paused
spec:
  limits: { nvidia.com/gpu: 0 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [g5.12xlarge] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: new
spec:
  limits: { cpu: 32 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [g5.12xlarge, g99.large] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: just
spec:
  limits: { cpu: 48 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [g5.12xlarge] }
