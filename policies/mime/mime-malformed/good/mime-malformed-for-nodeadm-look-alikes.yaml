# No NodeConfig.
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
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"

    --B
    Content-Type: text/x-shellscript
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'

    --B--
---
# nodeadm falls back to reading it all as YAML.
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
    MIME-Version: 1.0
    Content-Type: application/node.eks.aws

    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Y2E=
        cidr: 172.20.0.0/16
      kubelet:
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
---
# An AL2 alias has no nodeadm.
# expect: userdata-format-mismatch+12, ami-alias-al2-retired+8
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"
    --B
    Content-Type: application/node.eks.aws

    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://example.com
        certificateAuthority: Y2VydA==
        cidr: 10.100.0.0/16
      kubelet:
        flags:
          - --register-with-taints=karpenter.sh/unregistered:NoExecute
    --B--
---
# Nor has AL2 by name or by parameter.
# expect: userdata-format-mismatch+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: amazon-eks-node-1.27-v20230825
    - ssmParameter: /aws/service/eks/optimized-ami/1.27/amazon-linux-2-arm64/amazon-eks-arm64-node-1.27-v20230825/image_id
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"
    --B
    Content-Type: application/node.eks.aws

    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://example.com
        certificateAuthority: Y2VydA==
        cidr: 10.100.0.0/16
      kubelet:
        flags:
          - --register-with-taints=karpenter.sh/unregistered:NoExecute
    --B--
