# A condition decides whether it runs.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: default }
spec:
  amiSelectorTerms: [{ alias: al2023@v20250915 }]
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    if [ -f /etc/old-image ]; then
      sed -i s/5/0/ /etc/kubernetes/kubelet/kubelet-config.json
    fi
---
# Only the inner block has ended.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: default }
spec:
  amiSelectorTerms: [{ alias: al2023@v20250915 }]
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    if [ -f /etc/old-image ]; then
    if [ -d /mnt/data ]; then
    chmod 700 /mnt/data
    fi
    sed -i s/5/0/ /etc/kubernetes/kubelet/kubelet-config.json
    fi
