# A NodePool cannot use an AWSNodeTemplate of the same name.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# expect: api-version-removed+1
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelector:
    aws-ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=karpenter.sh/unregistered:NoExecute --node-labels=karpenter.sh/do-not-sync-taints=true"
