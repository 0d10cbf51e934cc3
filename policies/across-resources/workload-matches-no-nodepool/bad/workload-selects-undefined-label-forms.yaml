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
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
# A managed node group.
# expect: workload-selects-undefined-label
apiVersion: v1
kind: Pod
metadata:
  name: group
spec:
  nodeSelector: { eks.amazonaws.com/nodegroup: workers }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its capacity label.
# expect: workload-selects-undefined-label
apiVersion: v1
kind: Pod
metadata:
  name: spot
spec:
  nodeSelector: { eks.amazonaws.com/capacityType: SPOT }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A label of Kubernetes itself.
apiVersion: v1
kind: Pod
metadata:
  name: role
spec:
  nodeSelector: { node-role.kubernetes.io/control-plane: "" }
  containers: [{ name: app, image: example.com/app:1 }]
---
# It names a pool, so the graver rule has it.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: named
spec:
  nodeSelector:
    karpenter.sh/nodepool: default
    tier: web
  containers: [{ name: app, image: example.com/app:1 }]
