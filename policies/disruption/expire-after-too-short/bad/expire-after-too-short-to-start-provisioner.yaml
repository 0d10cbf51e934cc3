# karpenter: 0.31.0
# expect: expire-after-too-short-to-start
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  ttlSecondsUntilExpired: 300
