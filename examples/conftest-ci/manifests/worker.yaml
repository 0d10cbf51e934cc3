apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
  namespace: jobs
spec:
  replicas: 2
  selector:
    matchLabels:
      app: worker
  template:
    metadata:
      labels:
        app: worker
    spec:
      nodeSelector:
        karpenter.sh/provisioner-name: builds # left over from before the upgrade
      containers:
        - name: worker
          image: registry.example.com/worker:1.4.2
          resources:
            requests:
              cpu: "1"
              memory: 1Gi
