# A template fills in both.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    ZONE=${ZONE}
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--node-labels=zone=${ZONE} --register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# The script sets it, in double quotes.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    ZONE=$(imds latest/meta-data/placement/availability-zone)
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--node-labels=zone=$ZONE --register-with-taints=karpenter.sh/unregistered:NoExecute"
---
# The single quotes are only in a comment.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    LABELS=team=data
    # Not --kubelet-extra-args '--node-labels=${LABELS}'
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--node-labels=${LABELS} --register-with-taints=karpenter.sh/unregistered:NoExecute"
