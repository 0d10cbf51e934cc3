# karpenter: 0.37.0
# The alpha kinds are gone.
# expect: api-version-removed
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-1
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# The beta kinds are served.
# expect: api-version-deprecated
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
