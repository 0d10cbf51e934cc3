# A call is wrong in whichever branch it stands.
# expect: bootstrap-argument-ignored+13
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
    if [ -e /dev/nvidia0 ]; then
      /etc/eks/bootstrap.sh main --kubelet-extra-arg '--register-with-taints=karpenter.sh/unregistered:NoExecute'
    else
      /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
    fi
