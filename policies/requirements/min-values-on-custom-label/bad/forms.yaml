# Your own values are no names of families.
# expect: min-values-on-custom-label
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.k8s.aws/instance-category, operator: In, values: [m] }
        - { key: example.com/lane, operator: In, values: [m1, c1], minValues: 2 }
---
# expect: min-values-on-custom-label
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: one
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: team, operator: In, values: [a], minValues: 1 }
---
# Another provider may give its types labels of any name.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: azure
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.azure.com, kind: AKSNodeClass, name: default }
      requirements:
        - { key: team, operator: In, values: [a, b], minValues: 2 }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: zones
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: topology.k8s.aws/zone-id, operator: In, values: [use1-az1, use1-az2], minValues: 2 }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: plain
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: team, operator: In, values: [a] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: filled-in
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: __TEAM_KEY__, operator: In, values: [a], minValues: 1 }
