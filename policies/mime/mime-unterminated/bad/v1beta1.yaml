# karpenter: 0.37.0
# expect: mime-unterminated+14
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: Ubuntu
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="EDGE"

    --EDGE
    Content-Type: text/x-shellscript; charset="us-ascii"

    #!/bin/bash
    sysctl -w vm.max_map_count=262144
