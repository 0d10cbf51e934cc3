# karpenter: 0.37.0
# expect: zone-unlikely-to-exist
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [us-east-1q]
---
# The reference names its kind.
# expect: zone-unlikely-to-exist
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1z] }
