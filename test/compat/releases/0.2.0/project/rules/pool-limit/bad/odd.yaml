# expect: pool-limit-odd
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: odd
spec:
  limits: { cpu: 150 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
