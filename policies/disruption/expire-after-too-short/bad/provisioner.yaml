# karpenter: 0.31.0
# expect: expire-after-too-short
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  ttlSecondsUntilExpired: 1800
