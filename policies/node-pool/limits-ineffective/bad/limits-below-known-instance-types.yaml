# expect: limits-below-known-instance-types
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  limits: { cpu: 64 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [p4d] }
