# karpenter: 0.31.0
# expect: cilium-startup-taint-not-declared
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cilium-operator
spec:
  selector: { matchLabels: { app: cilium-operator } }
  template:
    metadata:
      labels: { app: cilium-operator }
    spec:
      containers:
        - name: app
          image: example.com/app:1
          args: [--set-cilium-node-taints]
