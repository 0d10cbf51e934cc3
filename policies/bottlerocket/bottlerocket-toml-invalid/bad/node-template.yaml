# karpenter: 0.31.0
# expect: bottlerocket-toml-invalid+13
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    #!/bin/bash
    sysctl -w vm.max_map_count=262144
---
# A quoted number. The setting that would be dropped no longer matters.
# expect: bottlerocket-toml-invalid+13
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    [settings.kubernetes]
    registry-qps = "20"
    standalone-mode = false
---
# A label that is no string. The misspelt setting no longer matters.
# expect: bottlerocket-toml-invalid+15
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-3
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    [settings.kubernetes]
    registry-qqs = 20
    [settings.kubernetes.node-labels]
    spot = true
