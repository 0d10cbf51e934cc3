# karpenter: 0.37.0
# expect: min-values-above-known-instance-types
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g] }
        - { key: node.kubernetes.io/instance-type, operator: Exists, minValues: 40 }
