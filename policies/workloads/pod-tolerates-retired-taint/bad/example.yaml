# expect: pod-tolerates-retired-taint
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      tolerations:
        - { key: karpenter.sh/disruption, operator: Exists }
      containers: [{ name: app, image: example.com/app:1 }]
