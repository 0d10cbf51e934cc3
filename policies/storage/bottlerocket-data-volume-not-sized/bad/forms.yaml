# rootVolume on the OS disk.
# expect: bottlerocket-data-volume-not-sized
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
  blockDeviceMappings:
    - deviceName: /dev/xvda
      rootVolume: true
      ebs: { volumeSize: 4Gi }
    - deviceName: /dev/xvdb
      ebs: { volumeSize: 100Gi }
---
# A Bottlerocket image under Custom.
# expect: bottlerocket-data-volume-not-sized+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - deviceName: /dev/xvda
      ebs: { volumeSize: 1Ti }
  userData: |
    [settings.kubernetes]
    api-server = "https://main.example.com"
    cluster-certificate = "Y2VydGlmaWNhdGU="
    cluster-name = "main"

    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
---
# Custom on Bottlerocket, by name and by parameter.
# expect: bottlerocket-data-volume-not-sized+14
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.27-x86_64-v1.26.2-360b7a38
    - ssmParameter: /aws/service/bottlerocket/aws-k8s-1.27/arm64/1.26.2/image_id
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  blockDeviceMappings:
    - { deviceName: /dev/xvda, ebs: { volumeSize: 100Gi } }
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://example.com"
    cluster-certificate = "Y2VydA=="
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
