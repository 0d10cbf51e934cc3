# expect: static-pool-cannot-drift
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  replicas: 3
  limits: { nodes: 3 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
