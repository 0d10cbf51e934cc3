# Any term, any operator.
# expect: pod-selects-restricted-label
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
              - key: karpenter.sh/nodepool
                operator: In
                values: [web]
          - matchExpressions:
              - key: karpenter.sh/initialized
                operator: DoesNotExist
  containers: [{ name: app, image: example.com/app:1 }]
---
# A ReplicaSet's pod.
# expect: pod-selects-restricted-label
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  ownerReferences:
    - { apiVersion: apps/v1, kind: ReplicaSet, name: agent, uid: 6f1c0a52-0000-4000-8000-000000000001 }
spec:
  nodeSelector:
    karpenter.sh/node-pool: web
  containers: [{ name: app, image: example.com/app:1 }]
