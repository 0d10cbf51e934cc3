apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: capped
spec:
  limits: { cpu: 100 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
