# Base64 inside a script.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    cat > /tmp/encoded <<END
    IyEvYmluL2Jhc2gKc3lzY3RsIC13IHZtLm1heF9tYXBfY291bnQ9MjYyMTQ0Cg==
    END
