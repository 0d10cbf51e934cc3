# Both keys.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-1
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      tolerations:
        - { key: karpenter.sh/disruption, operator: Exists }
        - { key: karpenter.sh/disrupted, operator: Exists }
      containers: [{ name: app, image: example.com/app:1 }]
---
# Another key.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  tolerations:
    - { key: team, operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
