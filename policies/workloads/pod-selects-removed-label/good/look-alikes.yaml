# The documented migration form.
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
              - { key: karpenter.sh/provisioner-name, operator: DoesNotExist }
              - { key: karpenter.sh/nodepool, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A label of the pod itself.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  labels: { karpenter.sh/provisioner-name: general }
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# A current topology key.
apiVersion: v1
kind: Pod
metadata:
  name: case-3
spec:
  topologySpreadConstraints: [{ maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule }]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: kubernetes.io/hostname }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Only a preference.
# expect: pod-prefers-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-4
spec:
  topologySpreadConstraints: [{ maxSkew: 1, topologyKey: karpenter.sh/provisioner-name, whenUnsatisfiable: ScheduleAnyway }]
  containers: [{ name: app, image: example.com/app:1 }]
