# A word in capitals does not end a here-document.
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
      cat <<MOTD >/etc/motd
      RECOVERY
      /etc/eks/bootstrap.sh staging
      MOTD
---
# Nor does an indented delimiter, without <<-.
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
      cat <<EOF >/etc/motd
      	EOF
      /etc/eks/bootstrap.sh staging
      EOF
