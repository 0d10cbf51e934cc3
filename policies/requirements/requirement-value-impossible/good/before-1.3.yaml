# karpenter: 1.0.5
# A real capacity type, and the word under a key of your own.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  nodeSelector:
    karpenter.sh/capacity-type: spot
    example.com/capacity-type: reserved
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
              - { key: example.com/capacity-type, operator: In, values: [reserved] }
              - { key: karpenter.sh/capacity-type, operator: NotIn, values: [on-demand] }
              - { key: karpenter.sh/capacity-type, operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Placeholders and a lower bound name no impossible value.
# expect: value-invalid
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels:
        topology.kubernetes.io/zone: __ZONE__
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot, __CAPACITY__] }
        - { key: karpenter.k8s.aws/instance-memory, operator: Gt, values: ["16"] }
---
# An empty list is a fault of structure.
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
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: kubernetes.io/arch, operator: In, values: [] }
