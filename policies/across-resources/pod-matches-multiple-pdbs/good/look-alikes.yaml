# Each further budget misses the pods in one way.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: web } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: far
  namespace: other
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: web } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: nothing
spec:
  maxUnavailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: narrower
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: web, tier: a } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: in
spec:
  maxUnavailable: 1
  selector: { matchExpressions: [{ key: app, operator: In, values: [db] }] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: not-in
spec:
  maxUnavailable: 1
  selector: { matchExpressions: [{ key: app, operator: NotIn, values: [web] }] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: exists
spec:
  maxUnavailable: 1
  selector: { matchExpressions: [{ key: tier, operator: Exists }] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: absent
spec:
  maxUnavailable: 1
  selector: { matchExpressions: [{ key: app, operator: DoesNotExist }] }
