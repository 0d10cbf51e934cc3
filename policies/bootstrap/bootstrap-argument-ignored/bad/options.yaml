# Before the name, it is taken for the name.
# expect: bootstrap-argument-ignored+14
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
    /etc/eks/bootstrap.sh --use-max-pods=false main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# After a sound value.
# expect: bootstrap-argument-ignored+14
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
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute' --use-max-pods=false
---
# A kubelet flag given to the script.
# expect: bootstrap-argument-ignored+14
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
    /etc/eks/bootstrap.sh main --register-with-taints=karpenter.sh/unregistered:NoExecute
---
# A misspelt option.
# expect: bootstrap-argument-ignored+14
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
    /etc/eks/bootstrap.sh main --kubelet-extra-arg '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# An option that does not exist.
# expect: bootstrap-argument-ignored+14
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
    /etc/eks/bootstrap.sh --cluster-name main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute' 2>&1 | tee /var/log/join.log
---
# One of two calls.
# expect: bootstrap-argument-ignored+15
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
    #!/bin/bash
    if [ -e /dev/nvme1n1 ]; then
      /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute' --local-disks=raid0
    else
      /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
    fi
