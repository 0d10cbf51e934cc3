# Every NoSchedule taint.
# expect: pod-tolerates-disruption-taint
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  tolerations:
    - { operator: Exists, effect: NoSchedule }
  containers: [{ name: app, image: example.com/app:1 }]
---
# By key, with no value.
# expect: pod-tolerates-disruption-taint
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  tolerations:
    - { key: karpenter.sh/disrupted }
  containers: [{ name: app, image: example.com/app:1 }]
