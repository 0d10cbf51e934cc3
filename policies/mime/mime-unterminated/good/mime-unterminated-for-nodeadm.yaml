apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="EDGE"

    --EDGE
    Content-Type: application/node.eks.aws

    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Q0EK
        cidr: 172.20.0.0/16
      kubelet:
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute

    --EDGE--
