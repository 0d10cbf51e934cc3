# karpenter: 0.31.0
# The default family is AL2.
# expect: bootstrap-called-twice+16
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
    /etc/eks/bootstrap.sh main --use-max-pods false --kubelet-extra-args '--max-pods=20'

    --EDGE--
