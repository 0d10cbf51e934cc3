# karpenter: 0.31.0
# expect: bootstrap-may-be-called-twice+12
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata: { name: default }
spec:
  amiFamily: AL2
  amiSelector: { "aws::ids": ami-0123456789abcdef0 }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    #!/bin/bash
    if [ -e /dev/nvidia0 ]; then
      /etc/eks/bootstrap.sh main --use-max-pods false
    fi
