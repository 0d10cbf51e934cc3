# karpenter: 0.32.0
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: old
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: new
spec:
  amiFamily: AL2
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# A Provisioner cannot use an EC2NodeClass.
# expect: nodeclass-ref-not-found
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: old
spec:
  providerRef: { name: new }
---
# Nor a NodePool an AWSNodeTemplate.
# expect: nodeclass-ref-not-found
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: new
spec:
  template:
    spec:
      nodeClassRef: { name: old }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
