# The closer is indented.
# expect: mime-unterminated+21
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
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="EDGE"

    --EDGE
    Content-Type: text/x-shellscript; charset="us-ascii"

    #!/bin/bash
    sysctl -w vm.max_map_count=262144

      --EDGE--
---
# It closes another boundary.
# expect: mime-unterminated+15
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
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="EDGE"

    --EDGE
    Content-Type: text/x-shellscript; charset="us-ascii"

    #!/bin/bash
    sysctl -w vm.max_map_count=262144

    --OTHER--
---
# A stray character follows it.
# expect: mime-unterminated+21
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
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

    --EDGE--\
---
# A blank line follows a bare boundary.
# expect: mime-unterminated+11
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=\"EDGE\"\n\n--EDGE\nContent-Type: text/x-shellscript; charset=\"us-ascii\"\n\n#!/bin/bash\nsysctl -w vm.max_map_count=262144\n\n--EDGE\n\n"
---
# The boundary is taken literally.
# expect: mime-unterminated+15
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="a.c+(1)"

    --a.c+(1)
    Content-Type: text/x-shellscript; charset="us-ascii"

    #!/bin/bash
    sysctl -w vm.max_map_count=262144

    --abcc1--
---
# An unquoted boundary on a folded line, with CRLF.
# expect: mime-unterminated+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-6
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: "Content-Type: multipart/mixed;\r\n boundary=EDGE\r\n\r\n--EDGE\r\nContent-Type: text/x-shellscript; charset=\"us-ascii\"\r\n\r\n#!/bin/bash\r\nsysctl -w vm.max_map_count=262144\r\n"
