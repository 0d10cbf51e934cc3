# karpenter: 0.31.0
# expect: daemonset-removes-lasting-taint
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  taints:
    - { key: example.com/unverified, effect: NoSchedule }
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: verifier
spec:
  selector: { matchLabels: { app: verifier } }
  template:
    metadata:
      labels: { app: verifier }
    spec:
      tolerations: [{ operator: Exists }]
      containers:
        - name: app
          image: example.com/app:1
          args: [--remove-taint=example.com/unverified]
