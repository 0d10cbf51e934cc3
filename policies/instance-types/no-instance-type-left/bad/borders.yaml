# The family may be new.
# expect: no-known-instance-type-left
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m7g, m12i] }
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
