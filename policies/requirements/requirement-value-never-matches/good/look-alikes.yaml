# A small lower bound.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-memory
          operator: Gt
          values: ["16"]
---
# A key of your own.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - key: example.com/capacity
                operator: In
                values: [SPOT]
  containers: [{ name: app, image: example.com/app:1 }]
---
# No value is real.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values: [ondemand]
---
# Nor here.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-4
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: karpenter.sh/capacity-type
                operator: In
                values: [SPOT]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Real values are excluded.
apiVersion: v1
kind: Pod
metadata:
  name: case-5
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: NotIn, values: [spot] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A placeholder in a preference.
apiVersion: v1
kind: Pod
metadata:
  name: case-6
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [__CAPACITY__] }
  containers: [{ name: app, image: example.com/app:1 }]
