# expect: custom-family-setting-not-applied+13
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
  kubelet:
    clusterDNS: [10.100.0.10]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    cpuCFSQuota: false
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    evictionHard: { memory.available: 5% }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    evictionMaxPodGracePeriod: 60
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    imageGCHighThresholdPercent: 90
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    imageGCLowThresholdPercent: 70
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-7
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  kubelet:
    kubeReserved: { cpu: 100m, memory: 1Gi }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-8
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  kubelet:
    podsPerCore: 8
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# expect: custom-family-setting-not-applied+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-9
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  kubelet:
    systemReserved: { cpu: 50m, memory: 200Mi }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# Only the grace period is missing.
# expect: custom-family-setting-not-applied+14, kubelet-setting-conflicts-with-default+18
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-10
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  kubelet:
    evictionSoft: { memory.available: 500Mi }
    evictionSoftGracePeriod: { memory.available: 1m }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute --eviction-soft=memory.available<500Mi'
---
# Only in a comment.
# expect: custom-family-setting-not-applied+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-11
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  kubelet:
    maxPods: 58
  userData: |
    #!/bin/bash
    # --max-pods=58
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# No disks are set up.
# expect: custom-family-setting-not-applied+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-12
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
