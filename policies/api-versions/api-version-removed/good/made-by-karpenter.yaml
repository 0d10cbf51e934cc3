# The finding belongs to the pool that these were made for.
apiVersion: karpenter.sh/v1beta1
kind: NodeClaim
metadata:
  name: default-x7k2p
  ownerReferences:
    - { apiVersion: karpenter.sh/v1beta1, kind: NodePool, name: default, uid: "1", blockOwnerDeletion: true }
---
apiVersion: karpenter.sh/v1alpha5
kind: Machine
metadata:
  name: default-x7k2p
  ownerReferences:
    - { apiVersion: karpenter.sh/v1alpha5, kind: Provisioner, name: default, uid: "1", blockOwnerDeletion: true }
