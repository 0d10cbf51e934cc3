# The variable is known to hold two flags.
# expect: kubelet-extra-args-split+12, kubelet-extra-args-unquoted-variable+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: default }
spec:
  amiFamily: Custom
  amiSelectorTerms: [{ id: ami-0123456789abcdef0 }]
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    FLAGS="--node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute"
    /etc/eks/bootstrap.sh main --kubelet-extra-args $FLAGS
