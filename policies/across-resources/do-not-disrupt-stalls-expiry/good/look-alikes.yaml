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
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# It cannot use the pool.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: untolerated
spec:
  selector: { matchLabels: { app: untolerated } }
  template:
    metadata:
      labels: { app: untolerated }
      annotations: { karpenter.sh/do-not-disrupt: "true" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The budget is in another namespace.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      tolerations: [{ key: team, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
  namespace: other
spec:
  maxUnavailable: 0
  selector: { matchLabels: { app: web } }
