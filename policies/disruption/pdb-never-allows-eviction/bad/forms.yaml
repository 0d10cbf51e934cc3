# A percentage of zero.
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-1
spec:
  maxUnavailable: 0%
  selector: { matchLabels: { app: web } }
---
# Every pod must stay.
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-2
spec:
  minAvailable: 100%
  selector: { matchLabels: { app: web } }
---
# AlwaysAllow frees only unready pods.
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-3
spec:
  maxUnavailable: 0
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: { app: web } }
---
# An empty selector selects every pod.
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-4
spec:
  maxUnavailable: 0
  selector: {}
---
# Another rule is ignored, not this one.
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: case-5
  annotations: { karplint/ignore: ami-alias-latest }
spec:
  maxUnavailable: 0
  selector: { matchLabels: { app: web } }
