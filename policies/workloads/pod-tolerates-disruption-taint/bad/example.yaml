# expect: pod-tolerates-disruption-taint
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      tolerations:
        - { operator: Exists }
      containers: [{ name: app, image: example.com/app:1 }]
