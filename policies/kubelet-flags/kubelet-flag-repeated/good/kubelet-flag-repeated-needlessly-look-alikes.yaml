# The faults are only in comments.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    # Earlier: --kubelet-extra-args --v=2 --kubelet-extra-args --v=2
    # Earlier: --kubelet-extra-args "--register-with-taints=a:NoSchedule --register-with-taints=a:NoSchedule"
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=karpenter.sh/unregistered:NoExecute"
