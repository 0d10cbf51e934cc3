apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  replicas: 3
  selector: { matchLabels: { app: db } }
  template:
    metadata:
      labels: { app: db }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# 67% of three rounds up to three.
# expect: pdb-leaves-no-headroom
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: db
spec:
  minAvailable: 67%
  selector: { matchLabels: { app: db } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: 1
  selector: { matchLabels: { app: api } }
  template:
    metadata:
      labels: { app: api }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: api
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: api }
  minReplicas: 2
  maxReplicas: 9
---
# The autoscaler's minimum is no higher than the budget.
# expect: pdb-leaves-no-headroom
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: api
spec:
  minAvailable: 2
  selector: { matchLabels: { app: api } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cache
spec:
  replicas: 1
  selector: { matchLabels: { app: cache } }
  template:
    metadata:
      labels: { app: cache }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cache
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: cache }
  minReplicas: 3
  maxReplicas: 9
---
# The autoscaler is for another kind.
# expect: pdb-leaves-no-headroom
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cache
spec:
  minAvailable: 1
  selector: { matchLabels: { app: cache } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: unsized
spec:
  selector: { matchLabels: { app: unsized } }
  template:
    metadata:
      labels: { app: unsized }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
