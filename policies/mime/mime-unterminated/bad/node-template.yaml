# karpenter: 0.31.0
# The family defaults to AL2.
# expect: mime-unterminated+12
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="EDGE"

    --EDGE
    Content-Type: text/x-shellscript; charset="us-ascii"

    #!/bin/bash
    sysctl -w vm.max_map_count=262144
