# karpenter: 0.37.0
# Karpenter makes these for its pools.
apiVersion: karpenter.sh/v1beta1
kind: NodeClaim
metadata:
  name: default
  ownerReferences:
    - { apiVersion: karpenter.sh/v1beta1, kind: NodePool, name: default, uid: 6f1c2a9e-0b7d-4c55-9a3e-2d8f4b1e7c60 }
