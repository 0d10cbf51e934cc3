# karpenter: 0.31.0
# expect: startup-taint-in-taints
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  taints:
    - { key: ebs.csi.aws.com/agent-not-ready, effect: NoExecute }
