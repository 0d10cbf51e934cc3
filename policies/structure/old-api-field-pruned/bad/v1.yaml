# expect: old-api-field-pruned
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      kubelet: { maxPods: 110 }
---
# expect: old-api-field-pruned
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  taints:
    - { key: dedicated, effect: NoSchedule }
---
# expect: old-api-field-pruned
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  ttlSecondsAfterEmpty: 30
---
# expect: old-api-field-pruned
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# expect: old-api-field-pruned
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  role: node
  amiSelectorTerms:
    - alias: al2023@v20240807
  subnetSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  securityGroupSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  launchTemplate: nodes
---
# expect: old-api-field-pruned
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  role: node
  amiFamily: AL2023
  amiSelector: { aws-ids: ami-0123456789abcdef0 }
  subnetSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  securityGroupSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
