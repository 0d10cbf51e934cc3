# Another rule knows this taint by name.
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
kind: DaemonSet
metadata:
  name: agent
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata:
      labels: { app: agent }
    spec:
      containers:
        - name: app
          image: example.com/app:1
          args: [--remove-taint=node.cilium.io/agent-not-ready]
