# expect: pod-matches-multiple-pdbs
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
# Each of the four operators holds.
# expect: pdb-leaves-no-headroom
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: all
spec:
  minAvailable: 1
  selector:
    matchExpressions:
      - { key: app, operator: In, values: [web] }
      - { key: app, operator: NotIn, values: [db] }
      - { key: app, operator: Exists }
      - { key: canary, operator: DoesNotExist }
---
# An empty selector selects every pod.
# expect: pdb-leaves-no-headroom
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: empty
spec:
  minAvailable: 1
  selector: {}
---
# A missing one selects none.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: missing
spec:
  minAvailable: 1
---
# Another value is listed.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: in
spec:
  minAvailable: 1
  selector: { matchExpressions: [{ key: app, operator: In, values: [db] }] }
---
# The value is excluded.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: not-in
spec:
  minAvailable: 1
  selector: { matchExpressions: [{ key: app, operator: NotIn, values: [web] }] }
---
# The label is missing.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: exists
spec:
  minAvailable: 1
  selector: { matchExpressions: [{ key: canary, operator: Exists }] }
---
# The label is there.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: absent
spec:
  minAvailable: 1
  selector: { matchExpressions: [{ key: app, operator: DoesNotExist }] }
---
# An autoscaler in another namespace raises nothing here.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
  namespace: other
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web }
  minReplicas: 3
  maxReplicas: 5
