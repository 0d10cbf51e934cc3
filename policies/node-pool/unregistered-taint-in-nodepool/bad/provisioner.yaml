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
