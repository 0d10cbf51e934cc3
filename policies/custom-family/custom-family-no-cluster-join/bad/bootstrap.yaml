# Every word is an option or its value.
# expect: custom-family-no-cluster-join+14
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: amazon-eks-node-1.32-v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh --apiserver-endpoint https://main.example.com \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute' 2>&1 | tee /var/log/join.log
---
# The name is in a comment.
# expect: custom-family-no-cluster-join+14
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: amazon-eks-node-1.32-v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute' # main
