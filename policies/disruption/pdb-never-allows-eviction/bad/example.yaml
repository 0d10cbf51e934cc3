# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 0
  selector: { matchLabels: { app: web } }
