apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: web
spec:
  replicas: 2
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: karplint/v1
kind: OtherWorkload
metadata:
  name: web
spec:
  of: { kind: Rollout, name: web }
  template:
    metadata:
      labels: { app: web }
---
apiVersion: karplint/v1
kind: OtherWorkload
metadata:
  name: clones
spec:
  of: { kind: CloneSet, name: clones }
  template:
    metadata:
      labels: { app: other }
---
# expect: pdb-leaves-no-headroom
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 2
  selector: { matchLabels: { app: web } }
---
apiVersion: karplint/v1
kind: OtherWorkload
metadata:
  name: clones
  namespace: other
spec:
  of: { kind: CloneSet, name: clones }
  template:
    metadata:
      labels: { app: web }
