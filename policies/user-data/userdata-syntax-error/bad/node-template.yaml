# karpenter: 0.31.0
# expect: userdata-syntax-error+11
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
    cat <<EOF >/etc/sysctl.d/90-maps.conf
    vm.max_map_count=262144
      EOF
    sysctl --system
