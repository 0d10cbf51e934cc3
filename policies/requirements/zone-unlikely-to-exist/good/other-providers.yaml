# karpenter: 0.37.0
# By the kind of the node class.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { kind: AKSNodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1z] }
---
# By its API.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { apiVersion: karpenter.azure.com/v1alpha2, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1z] }
