# karpenter: 1.0.5
# Reserved is a capacity type only from 1.3.
# expect: requirement-value-never-matches
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: NotIn, values: [reserved] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# One value of a list.
# expect: requirement-value-never-matches
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [spot, reserved] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A preference.
# expect: requirement-value-never-matches
apiVersion: v1
kind: Pod
metadata:
  name: case-3
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [reserved] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A family as a type.
# expect: requirement-value-never-matches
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
        - { key: node.kubernetes.io/instance-type, operator: NotIn, values: [t2] }
