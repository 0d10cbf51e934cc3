# karpenter: 0.31.0
# expect: al2023-runs-al2-program+12, custom-family-no-cluster-join-visible+9
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata: { name: default }
spec:
  amiFamily: Custom
  amiSelector: { "aws::name": amazon-eks-node-al2023-x86_64-standard-1.29-v20240315 }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    #!/bin/bash
    set -e
    amazon-linux-extras install -y epel
