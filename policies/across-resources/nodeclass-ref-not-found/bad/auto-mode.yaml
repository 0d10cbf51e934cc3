# expect: nodeclass-ref-not-found
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: typo
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: privat }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: sound
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: private }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# Auto Mode supplies this one.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: built-in
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# No EC2NodeClass is at hand, so it may be kept elsewhere.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: elsewhere
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: gpu }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
apiVersion: eks.amazonaws.com/v1
kind: NodeClass
metadata:
  name: private
