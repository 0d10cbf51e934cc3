# The block has ended.
# expect: al2023-calls-bootstrap-sh+14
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
    if [ -d /mnt/data ]; then
      chmod 700 /mnt/data
    fi
    /etc/eks/bootstrap.sh main
---
# The blocks come later.
# expect: al2023-calls-bootstrap-sh+11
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
    /etc/eks/bootstrap.sh main
    if [ -f /etc/old-image ]; then
    if [ -d /mnt/data ]; then
    chmod 700 /mnt/data
    fi
    fi
