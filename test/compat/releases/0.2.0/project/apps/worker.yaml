apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
  namespace: jobs
spec:
  selector: { matchLabels: { app: worker } }
  template:
    metadata:
      labels: { app: worker }
    spec:
      nodeSelector: { karpenter.sh/nodepool: spare }
      containers:
        - { name: worker, image: worker, resources: { requests: { cpu: "1", memory: 1Gi } } }
