apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: graced
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: Never
      terminationGracePeriod: 1h
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: safe
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: Never
---
# expect: do-not-disrupt-overridden-on-some-pools
apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
spec:
  selector: { matchLabels: { app: db } }
  template:
    metadata:
      labels: { app: db }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
