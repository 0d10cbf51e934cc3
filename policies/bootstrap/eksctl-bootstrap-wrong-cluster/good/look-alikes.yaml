# The name comes after an option.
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
      # /etc/eks/bootstrap.sh demo
      /etc/eks/bootstrap.sh --container-runtime containerd "main"
---
# A variable.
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
      /etc/eks/bootstrap.sh $CLUSTER_NAME
---
# No name to compare with.
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  region: us-west-2
nodeGroups:
  - name: workers
    amiFamily: AmazonLinux2
    ami: ami-0123456789abcdef0
    overrideBootstrapCommand: |
      #!/bin/bash
      /etc/eks/bootstrap.sh main
---
# The script ends before the call.
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  name: main
  region: us-west-2
managedNodeGroups:
  - name: workers
    amiFamily: AmazonLinux2
    ami: ami-0123456789abcdef0
    overrideBootstrapCommand: |
      #!/bin/bash
      exit 0
      /etc/eks/bootstrap.sh demo
---
# The call is a comment in another language.
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  name: main
  region: us-west-2
managedNodeGroups:
  - name: workers
    amiFamily: AmazonLinux2
    ami: ami-0123456789abcdef0
    overrideBootstrapCommand: |
      #!/usr/bin/perl
      =pod
      /etc/eks/bootstrap.sh demo
      =cut
