apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 1
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# Something else may scale it, but it is in another namespace.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: other
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pdb-leaves-no-headroom
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 1
  selector: { matchLabels: { app: web } }
