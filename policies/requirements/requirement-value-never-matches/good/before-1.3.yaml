# karpenter: 1.0.5
# A placeholder in a preference.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [__CAPACITY__] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A bound lists no value: more than 16 MiB is every instance.
apiVersion: v1
kind: Pod
metadata:
  name: required
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-memory, operator: Gt, values: ["16"] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# No instance has under 16 MiB, and that is the one fault reported.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: hopeless
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-memory, operator: Lt, values: ["16"] }
              - { key: karpenter.sh/capacity-type, operator: In, values: [spot, ondemand] }
  containers: [{ name: app, image: example.com/app:1 }]
