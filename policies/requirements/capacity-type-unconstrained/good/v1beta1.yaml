# karpenter: 0.37.0
# Another provider, by its kind.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { kind: AKSNodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
# By its API version.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { apiVersion: karpenter.azure.com/v1alpha2, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
