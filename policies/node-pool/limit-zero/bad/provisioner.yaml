# karpenter: 0.31.0
# expect: limit-zero
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  limits:
    resources: { memory: 0Gi }
