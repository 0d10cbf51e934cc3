# karpenter: 0.31.0
# expect: limit-key-unknown
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  limits:
    resources: { CPU: 100 }
