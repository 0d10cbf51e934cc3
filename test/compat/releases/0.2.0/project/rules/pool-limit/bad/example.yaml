# expect: pool-limit
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: open
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
