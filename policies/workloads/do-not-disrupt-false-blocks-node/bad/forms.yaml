# karpenter: 0.31.0
# A Provisioner.
# expect: do-not-disrupt-false-blocks-node
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-1
spec:
  providerRef: { name: default }
  annotations:
    karpenter.sh/do-not-disrupt: "false"
---
# A Node.
# expect: do-not-disrupt-false-blocks-node
apiVersion: v1
kind: Node
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-disrupt: "false"
