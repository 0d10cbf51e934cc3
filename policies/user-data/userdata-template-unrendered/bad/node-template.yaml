# karpenter: 0.31.0
# expect: userdata-template-unrendered+14
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: AL2
  amiSelector:
    aws::ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    #!/bin/bash
    cat > /etc/motd <<END
    {{ readFile "motd.txt" }}
    END
