# A DaemonSet's pod.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
  ownerReferences:
    - { apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: 6f1c0a52-0000-4000-8000-000000000001 }
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchFields:
              - key: metadata.name
                operator: In
                values: [node-1]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Another selector.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  nodeSelector:
    karpenter.sh/nodepool: web
  containers: [{ name: app, image: example.com/app:1 }]
