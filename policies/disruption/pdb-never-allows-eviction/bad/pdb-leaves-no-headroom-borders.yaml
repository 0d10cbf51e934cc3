apiVersion: apps/v1
kind: Deployment
metadata:
  name: three
spec:
  replicas: 3
  selector: { matchLabels: { app: three } }
  template:
    metadata:
      labels: { app: three }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# 66% of three rounds up to two.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: three
spec:
  minAvailable: 66%
  selector: { matchLabels: { app: three } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idle
spec:
  replicas: 0
  selector: { matchLabels: { app: idle } }
  template:
    metadata:
      labels: { app: idle }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# There is nothing to evict.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: idle
spec:
  minAvailable: 1
  selector: { matchLabels: { app: idle } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scaled
spec:
  replicas: 1
  selector: { matchLabels: { app: scaled } }
  template:
    metadata:
      labels: { app: scaled }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: scaled
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: scaled }
  minReplicas: 2
  maxReplicas: 9
---
# The autoscaler's minimum is higher.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: scaled
spec:
  minAvailable: 1
  selector: { matchLabels: { app: scaled } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shrunk
spec:
  replicas: 3
  selector: { matchLabels: { app: shrunk } }
  template:
    metadata:
      labels: { app: shrunk }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: shrunk
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: shrunk }
  minReplicas: 1
  maxReplicas: 9
---
# A lower minimum does not count.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shrunk
spec:
  minAvailable: 2
  selector: { matchLabels: { app: shrunk } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: blue
spec:
  replicas: 1
  selector: { matchLabels: { app: blue } }
  template:
    metadata:
      labels: { app: blue, tier: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: green
spec:
  replicas: 1
  selector: { matchLabels: { app: green } }
  template:
    metadata:
      labels: { app: green, tier: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# It selects both.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tier
spec:
  minAvailable: 1
  selector: { matchExpressions: [{ key: tier, operator: In, values: [web] }] }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: far
  namespace: other
spec:
  replicas: 1
  selector: { matchLabels: { app: far } }
  template:
    metadata:
      labels: { app: far }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The workload is in another namespace.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: far
spec:
  minAvailable: 1
  selector: { matchLabels: { app: far } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: strict
spec:
  replicas: 1
  selector: { matchLabels: { app: strict } }
  template:
    metadata:
      labels: { app: strict }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The other rule has this one.
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: strict
spec:
  minAvailable: 100%
  selector: { matchLabels: { app: strict } }
