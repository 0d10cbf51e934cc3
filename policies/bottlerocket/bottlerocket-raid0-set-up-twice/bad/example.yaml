# expect: bottlerocket-raid0-set-up-twice+16
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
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
    commands = [["apiclient", "ephemeral-storage", "init"]]
