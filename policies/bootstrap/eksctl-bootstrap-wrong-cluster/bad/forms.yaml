# A longer name, after an option.
# expect: eksctl-bootstrap-wrong-cluster+12
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  name: main
  region: us-west-2
nodeGroups:
  - name: workers
    amiFamily: AmazonLinux2
    ami: ami-0123456789abcdef0
    overrideBootstrapCommand: |
      #!/bin/bash
      /etc/eks/bootstrap.sh --use-max-pods false 'main-old'
