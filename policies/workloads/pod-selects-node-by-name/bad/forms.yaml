# A selector.
# expect: pod-selects-node-by-name
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  nodeSelector:
    kubernetes.io/hostname: node-1
  containers: [{ name: app, image: example.com/app:1 }]
---
# A field.
# expect: pod-selects-node-by-name
apiVersion: v1
kind: Pod
metadata:
  name: case-2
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
