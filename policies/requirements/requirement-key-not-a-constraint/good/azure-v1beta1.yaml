# karpenter: 0.37.0
# A bare reference, with Azure's key.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: karpenter.azure.com/sku-family
          operator: In
          values: [D]
---
# A bare reference, with Azure's sizes.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [Standard_D4s_v5]
