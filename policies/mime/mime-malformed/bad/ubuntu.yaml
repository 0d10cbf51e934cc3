# karpenter: 0.31.0
# expect: mime-malformed+12
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Ubuntu
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"
    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    sysctl -w vm.max_map_count=262144

    --B--
