# Required affinity.
# expect: pod-selects-removed-label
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
              - { key: karpenter.sh/provisioner-name, operator: In, values: [general] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The other removed label.
# expect: pod-selects-removed-label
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
              - { key: karpenter.k8s.aws/instance-pods, operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Meant to keep off Karpenter nodes, it now matches them all.
# expect: pod-selects-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-3
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/provisioner-name, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Terms are alternatives, so the second does not mend the first.
# expect: pod-selects-removed-label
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
              - { key: karpenter.sh/provisioner-name, operator: DoesNotExist }
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The new key is there, but not excluded.
# expect: pod-selects-removed-label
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
              - { key: karpenter.sh/provisioner-name, operator: DoesNotExist }
              - { key: karpenter.sh/nodepool, operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Some other key is excluded.
# expect: pod-selects-removed-label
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
              - { key: karpenter.sh/provisioner-name, operator: DoesNotExist }
              - { key: example.com/edge, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The old key is required.
# expect: pod-selects-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-7
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/provisioner-name, operator: In, values: [general] }
              - { key: karpenter.sh/nodepool, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A spread constraint.
# expect: pod-selects-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-8
spec:
  topologySpreadConstraints: [{ maxSkew: 1, topologyKey: karpenter.sh/provisioner-name, whenUnsatisfiable: DoNotSchedule }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Pod affinity.
# expect: pod-selects-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-9
spec:
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: karpenter.sh/provisioner-name }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Pod anti-affinity.
# expect: pod-selects-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-10
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: karpenter.sh/provisioner-name }]
  containers: [{ name: app, image: example.com/app:1 }]
