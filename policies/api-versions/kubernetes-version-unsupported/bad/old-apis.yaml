# karpenter: 0.32.10
# kubernetes: 1.29
# expect: kubernetes-version-unsupported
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
---
# expect: kubernetes-version-unsupported
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  metadataOptions: { httpPutResponseHopLimit: 1 }
---
# expect: kubernetes-version-unsupported
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-3
spec:
  providerRef: { name: default }
  ttlSecondsAfterEmpty: 30
---
# expect: kubernetes-version-unsupported
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-4
spec:
  amiSelector: { aws-ids: ami-0123456789abcdef0 }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
