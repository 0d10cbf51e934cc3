# Expiry is off.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: Never
---
# As the API server prints it.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: 720h0m0s
---
# Exactly an hour, in parts.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: 30m30m
---
# The default is 720h, and consolidateAfter is not an expiry.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption: { consolidateAfter: 20m }
