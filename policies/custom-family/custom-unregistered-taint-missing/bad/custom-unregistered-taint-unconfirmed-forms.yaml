# The taints are a variable.
# expect: custom-unregistered-taint-unconfirmed+12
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
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=$TAINTS"
---
# So are all the flags.
# expect: custom-unregistered-taint-unconfirmed+12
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
    /etc/eks/bootstrap.sh main --kubelet-extra-args "$FLAGS"
---
# So are all the arguments.
# expect: custom-unregistered-taint-unconfirmed+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main $BOOTSTRAP_ARGS
---
# An encoded blob.
# expect: custom-unregistered-taint-unconfirmed+12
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
    echo ZWNobyBoaQo= | base64 -d >/etc/join
    /etc/eks/bootstrap.sh main
---
# A script on the image.
# expect: custom-unregistered-taint-unconfirmed+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /opt/acme/join.sh
---
# An included document.
# expect: custom-unregistered-taint-unconfirmed+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-6
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #include
    https://example.com/user-data
