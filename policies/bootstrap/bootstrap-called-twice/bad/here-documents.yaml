# The call follows a here-document that holds a word in capitals.
# expect: bootstrap-called-twice
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    cat <<EOT >/etc/motd
    NOTICE
    EOF
    EOT
    /etc/eks/bootstrap.sh main
---
# The call is in the part after one with a here-document.
# expect: bootstrap-called-twice
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: AL2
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
    cat <<-EOF >/etc/motd
    	Welcome
    	EOF
    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    /etc/eks/bootstrap.sh main
    --B--
