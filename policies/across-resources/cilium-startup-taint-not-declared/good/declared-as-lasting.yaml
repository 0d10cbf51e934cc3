# The taint is in the wrong list, which is another fault.
# expect: startup-taint-in-taints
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
      taints: [{ key: node.cilium.io/agent-not-ready, effect: NoExecute }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cilium-operator
spec:
  selector: { matchLabels: { app: cilium-operator } }
  template:
    metadata:
      labels: { app: cilium-operator }
    spec:
      containers:
        - name: app
          image: example.com/app:1
          args: [--set-cilium-node-taints]
