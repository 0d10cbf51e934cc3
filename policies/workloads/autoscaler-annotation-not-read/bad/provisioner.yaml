# karpenter: 0.31.0
# expect: autoscaler-annotation-not-read
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  annotations:
    cluster-autoscaler.kubernetes.io/scale-down-disabled: "true"
