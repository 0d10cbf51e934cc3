# karpenter: 0.37.0
# Under Custom, Karpenter passes every setting and taint on.
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://example.com"
    cluster-certificate = "Y2VydA=="
    standalone-mode = false
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
    dedicated = ["batch:NoSchedule"]
