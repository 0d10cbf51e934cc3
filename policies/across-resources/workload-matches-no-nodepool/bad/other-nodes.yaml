apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    metadata:
      labels: { role: apps }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
apiVersion: v1
kind: Node
metadata:
  name: system
  labels: { role: system, team: a }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: system
spec:
  selector: { matchLabels: { app: system } }
  template:
    metadata:
      labels: { app: system }
    spec:
      nodeSelector: { role: system }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: team
spec:
  selector: { matchLabels: { app: team } }
  template:
    metadata:
      labels: { app: team }
    spec:
      nodeSelector: { team: a }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nowhere
spec:
  selector: { matchLabels: { app: nowhere } }
  template:
    metadata:
      labels: { app: nowhere }
    spec:
      nodeSelector: { role: batch }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: absent
spec:
  selector: { matchLabels: { app: absent } }
  template:
    metadata:
      labels: { app: absent }
    spec:
      nodeSelector: { karpenter.sh/nodepool: absent }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-selects-undefined-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: other-team
spec:
  selector: { matchLabels: { app: other-team } }
  template:
    metadata:
      labels: { app: other-team }
    spec:
      nodeSelector: { team: b }
      containers: [{ name: app, image: example.com/app:1 }]
