# The service never reads the variable.
# expect: al2023-uses-al2-paths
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
# expect: al2023-uses-al2-paths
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
