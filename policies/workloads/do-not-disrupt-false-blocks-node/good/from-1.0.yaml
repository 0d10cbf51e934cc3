apiVersion: v1
kind: Node
metadata:
  name: web
  annotations:
    karpenter.sh/do-not-disrupt: "false"
