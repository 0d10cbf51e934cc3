# Its controller does not reserve this key.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    metadata:
      labels: { karpenter.k8s.aws/ec2nodeclass: default }
    spec:
      nodeClassRef: { group: example.com, kind: OtherNodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/ec2nodeclass, operator: Exists }
