# Karpenter sets nothing up.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.bootstrap-commands.disks]
    mode = "always"
    essential = true
    commands = [["apiclient", "ephemeral-storage", "init"]]
---
# Karpenter overwrites its own command.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  userData: |
    [settings.bootstrap-commands.000-mount-instance-storage]
    mode = "always"
    essential = true
    commands = [["apiclient", "ephemeral-storage", "init"]]
---
# One more directory.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  userData: |
    [settings.bootstrap-commands.disks]
    mode = "always"
    essential = true
    commands = [["apiclient", "ephemeral-storage", "bind", "--dirs", "/var/lib/soci-snapshotter"]]
---
# Under Custom, Karpenter adds no command of its own.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://example.com"
    cluster-certificate = "Y2VydA=="
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
    [settings.bootstrap-commands.disks]
    commands = [["apiclient", "ephemeral-storage", "init"]]
    mode = "always"
