# expect: eksctl-override-drops-taints+15
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  name: main
  region: us-west-2
nodeGroups:
  - name: workers
    amiFamily: AmazonLinux2
    ami: ami-0123456789abcdef0
    taints:
      - { key: dedicated, value: batch, effect: NoSchedule }
    overrideBootstrapCommand: |
      #!/bin/bash
      source /var/lib/cloud/scripts/eksctl/bootstrap.helper.sh
      /etc/eks/bootstrap.sh main --kubelet-extra-args "--node-labels=${NODE_LABELS}"
