# karpenter: 0.31.0
# expect: unregistered-taint-in-nodepool
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  startupTaints:
    - key: karpenter.sh/unregistered
      effect: NoExecute
---
# As a lasting taint.
# expect: unregistered-taint-in-nodepool
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-2
spec:
  providerRef: { name: default }
  taints: [{ key: karpenter.sh/unregistered, effect: NoExecute }]
