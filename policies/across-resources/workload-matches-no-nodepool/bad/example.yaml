apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: ci
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: runner
spec:
  selector: { matchLabels: { app: runner } }
  template:
    metadata:
      labels: { app: runner }
    spec:
      nodeSelector:
        karpenter.sh/nodepool: ci
      containers: [{ name: app, image: example.com/app:1 }]
