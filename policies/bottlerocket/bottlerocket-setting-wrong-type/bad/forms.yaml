# Unquoted dots, under Custom.
# expect: bottlerocket-setting-wrong-type+20
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://main.example.com"
    cluster-certificate = "Y2E="
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = "true:NoExecute"
    [settings.kernel.sysctl]
    vm.max_map_count = "262144"
---
# A switch in quotes.
# expect: bottlerocket-setting-wrong-type+13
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
  userData: |
    [settings.host-containers.admin]
    enabled = "true"
