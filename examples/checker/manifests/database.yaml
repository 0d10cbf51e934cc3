apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: database
  namespace: data
  annotations:
    # The operator moves the primary before a drain, so this budget is meant to block.
    karplint/ignore: pdb-never-allows-eviction
spec:
  maxUnavailable: 0
  selector:
    matchLabels:
      app: database
      role: primary
