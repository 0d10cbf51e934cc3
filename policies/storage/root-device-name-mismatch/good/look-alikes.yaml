# An unknown image.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - deviceName: /dev/sda1
      rootVolume: true
      ebs: { volumeSize: 100Gi }
---
# Ubuntu under the AL2 family.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - name: ubuntu-eks/k8s_1.33/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - deviceName: /dev/sda1
      ebs: { volumeSize: 100Gi }
---
# Only an extra disk.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - deviceName: /dev/xvdb
      ebs: { volumeSize: 100Gi }
---
# An extra disk for the kubelet's data.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - deviceName: /dev/xvdb
      rootVolume: true
      ebs: { volumeSize: 100Gi }
  userData: |
    #!/bin/bash
    mkfs.xfs /dev/xvdb
    mount /dev/xvdb /var/lib/kubelet
---
# A script may mount it.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - deviceName: /dev/xvdb
      rootVolume: true
      ebs: { volumeSize: 100Gi }
  userData: |
    #!/bin/bash
    /opt/acme/prepare-disks
---
# The placeholder may be /dev/xvda.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-6
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - { deviceName: /dev/sda1, ebs: { volumeSize: 100Gi } }
    - { deviceName: "${ROOT}", ebs: { volumeSize: 100Gi } }
---
# The placeholder may be /dev/sda1.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-7
spec:
  amiSelectorTerms:
    - alias: windows2022@latest
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - { deviceName: /dev/xvda, ebs: { volumeSize: 100Gi } }
    - { deviceName: "${ROOT}", ebs: { volumeSize: 100Gi } }
---
# Karpenter ignores a name beside a parameter.
# expect: ami-ssm-parameter-not-alone
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-8
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - { ssmParameter: /platform/ami, name: ubuntu-eks/k8s_1.27/images/hvm-ssd/ubuntu-focal-20.04-amd64-server-20230714 }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - { deviceName: /dev/xvda, ebs: { volumeSize: 100Gi } }
