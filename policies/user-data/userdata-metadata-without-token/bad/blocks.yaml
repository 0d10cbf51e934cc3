# The block has ended.
# expect: userdata-metadata-without-token+14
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
    curl -s http://169.254.169.254/latest/meta-data/instance-id
---
# The blocks come later.
# expect: userdata-metadata-without-token+11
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
    curl -s http://169.254.169.254/latest/meta-data/instance-id
    if [ -f /etc/old-image ]; then
    if [ -d /mnt/data ]; then
    chmod 700 /mnt/data
    fi
    fi
