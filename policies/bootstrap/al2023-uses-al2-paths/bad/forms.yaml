# The service never reads the variable.
# expect: al2023-uses-al2-paths+15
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
    #!/bin/bash
    cat <<EOF >/etc/systemd/system/kubelet.service.d/90-extra.conf
    [Service]
    Environment="KUBELET_EXTRA_ARGS=--v=4"
    EOF
---
# AL2's template for containerd.
# expect: al2023-uses-al2-paths+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    sed -i 's/a/b/' /etc/eks/containerd/containerd-config.toml
---
# Custom on an AL2023 alias.
# expect: al2023-uses-al2-paths+34
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2023@v20250915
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
    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    sed -i 's/110/58/' /etc/kubernetes/kubelet/kubelet-config.json
    --B--
---
# Custom on an AL2023 parameter.
# expect: al2023-uses-al2-paths+34
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - ssmParameter: /aws/service/eks/optimized-ami/1.29/amazon-linux-2023/x86_64/standard/amazon-eks-node-al2023-x86_64-standard-1.29-v20240307/image_id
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
    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    sed -i 's/110/58/' /etc/kubernetes/kubelet/kubelet-config.json
    --B--
