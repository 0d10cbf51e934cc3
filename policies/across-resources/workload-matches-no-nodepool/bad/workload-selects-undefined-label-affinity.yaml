apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# A custom label.
# expect: workload-selects-undefined-label
apiVersion: v1
kind: Pod
metadata:
  name: custom
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: tier, operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# A managed node group.
# expect: workload-selects-undefined-label
apiVersion: v1
kind: Pod
metadata:
  name: group
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: eks.amazonaws.com/nodegroup, operator: In, values: [workers] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its capacity label.
# expect: workload-selects-undefined-label
apiVersion: v1
kind: Pod
metadata:
  name: capacity
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: eks.amazonaws.com/capacityType, operator: In, values: [SPOT] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# It requires a label of Kubernetes itself, and the custom label's absence.
apiVersion: v1
kind: Pod
metadata:
  name: role
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: node-role.kubernetes.io/control-plane, operator: Exists }
              - { key: tier, operator: DoesNotExist }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The second term needs only a label of Kubernetes.
apiVersion: v1
kind: Pod
metadata:
  name: second-term
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: tier, operator: Exists }]
          - matchExpressions: [{ key: node-role.kubernetes.io/control-plane, operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Azure's provider works this label out.
apiVersion: v1
kind: Pod
metadata:
  name: derived
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: kubernetes.azure.com/mode, operator: In, values: [user] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its ReplicaSet is judged in its place.
apiVersion: v1
kind: Pod
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
spec:
  nodeSelector: { tier: web }
  containers: [{ name: app, image: example.com/app:1 }]
