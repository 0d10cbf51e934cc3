# The call follows a here-document.
# expect: eksctl-bootstrap-wrong-cluster+15
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  name: main
  region: us-west-2
managedNodeGroups:
  - name: system
    ami: ami-0123456789abcdef0
    amiFamily: AmazonLinux2
    overrideBootstrapCommand: |
      #!/bin/bash
      cat <<END >/etc/motd
      Welcome
      END
      /etc/eks/bootstrap.sh staging
---
# The call comes before a here-document whose end is in doubt.
# expect: eksctl-bootstrap-wrong-cluster+12
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  name: main
  region: us-west-2
managedNodeGroups:
  - name: system
    ami: ami-0123456789abcdef0
    amiFamily: AmazonLinux2
    overrideBootstrapCommand: |
      #!/bin/bash
      /etc/eks/bootstrap.sh staging
      cat <<MOTD >/etc/motd
      NOTICE
      MOTD
