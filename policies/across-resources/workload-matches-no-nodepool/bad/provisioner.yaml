# karpenter: 0.31.0
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: general
spec:
  providerRef: { name: default }
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: typo
spec:
  selector: { matchLabels: { app: typo } }
  template:
    metadata:
      labels: { app: typo }
    spec:
      nodeSelector: { karpenter.sh/provisioner-name: genral }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sound
spec:
  selector: { matchLabels: { app: sound } }
  template:
    metadata:
      labels: { app: sound }
    spec:
      nodeSelector: { karpenter.sh/provisioner-name: general }
      containers: [{ name: app, image: example.com/app:1 }]
