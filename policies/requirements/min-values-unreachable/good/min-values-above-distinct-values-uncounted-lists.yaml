# Names run together are the fault.
# expect: requirement-value-impossible, label-or-taint-malformed
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: ["m5.large,c5.large", "m5.xlarge,c5.xlarge"] }
        - { key: karpenter.k8s.aws/instance-family, operator: Exists, minValues: 2 }
