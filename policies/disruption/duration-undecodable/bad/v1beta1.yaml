# karpenter: 0.37.0
# Minutes without their unit.
# expect: duration-undecodable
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
  disruption: { expireAfter: 1h30 }
---
# Days.
# expect: duration-undecodable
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
      kubelet:
        evictionSoft: { memory.available: 10% }
        evictionSoftGracePeriod: { memory.available: 1d }
---
# Days, after a part that the CRD accepts.
# expect: duration-undecodable
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption: { consolidationPolicy: WhenEmpty, consolidateAfter: 1h1d }
