# karpenter: 0.31.0
# expect: annotation-not-read
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  annotations:
    karpenter.sh/do-not-evict: "true"
