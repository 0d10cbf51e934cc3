# karpenter: 1.4.0
# expect: pod-selects-restricted-label
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeSelector:
    node-role.kubernetes.io/worker: "true"
  containers: [{ name: app, image: example.com/app:1 }]
---
# A selector under Karpenter's own domain.
# expect: pod-selects-restricted-label
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  nodeSelector:
    karpenter.sh/initialized: "true"
  containers: [{ name: app, image: example.com/app:1 }]
---
# A selector under k8s.io.
# expect: pod-selects-restricted-label
apiVersion: v1
kind: Pod
metadata:
  name: case-3
spec:
  nodeSelector:
    example.k8s.io/tier: web
  containers: [{ name: app, image: example.com/app:1 }]
---
# Affinity under Karpenter's own domain.
# expect: pod-selects-restricted-label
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
              - { key: karpenter.sh/initialized, operator: In, values: ["true"] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Affinity under k8s.io.
# expect: pod-selects-restricted-label
apiVersion: v1
kind: Pod
metadata:
  name: case-5
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: example.k8s.io/tier, operator: In, values: [web] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Affinity under kubernetes.io.
# expect: pod-selects-restricted-label
apiVersion: v1
kind: Pod
metadata:
  name: case-6
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: node-role.kubernetes.io/worker, operator: In, values: [web] }
  containers: [{ name: app, image: example.com/app:1 }]
