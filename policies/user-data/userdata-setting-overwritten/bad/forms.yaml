# A formula.
# expect: userdata-setting-overwritten+16
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      kubelet:
        maxPodsExpression: "default_enis * ips_per_eni"
---
# Two different numbers.
# expect: userdata-setting-overwritten+14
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
  kubelet: { maxPods: 58 }
  userData: |
    [settings.kubernetes]
    max-pods = 110
