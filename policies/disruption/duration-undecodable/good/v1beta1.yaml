# karpenter: 0.37.0
# Placeholders.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      kubelet:
        evictionSoft: { memory.available: 5% }
        evictionSoftGracePeriod: { memory.available: __GRACE__ }
  disruption: { consolidationPolicy: WhenEmpty, consolidateAfter: 1m__SECONDS__, expireAfter: 720h__MINUTES__ }
---
# Never is no duration, and needs none.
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
  disruption: { consolidationPolicy: WhenEmpty, consolidateAfter: Never, expireAfter: Never }
