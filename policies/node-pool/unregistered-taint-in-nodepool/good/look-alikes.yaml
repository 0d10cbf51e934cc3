# Another startup taint.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      startupTaints:
        - key: node.cilium.io/agent-not-ready
          effect: NoSchedule
---
# Another lasting taint.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints:
        - key: example.com/unregistered
          effect: NoSchedule
---
# Useless but harmless.
# expect: unregistered-startup-taint-redundant
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      startupTaints:
        - key: karpenter.sh/unregistered
          effect: NoExecute
---
# A toleration of the key.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-4
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      tolerations: [{ key: karpenter.sh/unregistered, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
