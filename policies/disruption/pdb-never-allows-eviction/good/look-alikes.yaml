# No pod has to stay.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-1
spec:
  minAvailable: 0
  selector: { matchLabels: { app: web } }
---
# A percentage is rounded up.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-2
spec:
  maxUnavailable: 1%
  selector: { matchLabels: { app: web } }
---
# A hundred pods, not all of them.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-3
spec:
  minAvailable: 100
  selector: { matchLabels: { app: web } }
---
# No selector, so no pods.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-4
spec:
  maxUnavailable: 0
---
# A null selector, so no pods.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-5
spec:
  maxUnavailable: 0
  selector: null
---
# Exempted on purpose.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-6
  annotations: { karplint/ignore: "ami-alias-latest, pdb-never-allows-eviction" }
spec:
  maxUnavailable: 0
  selector: { matchLabels: { app: web } }
