# The backslash is missing.
# expect: bootstrap-argument-ignored+15
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# A space follows the backslash.
# expect: bootstrap-argument-ignored+12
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
  userData: "#!/bin/bash\n/etc/eks/bootstrap.sh main \\ \n  --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'\n"
---
# A comment interrupts the command.
# expect: bootstrap-argument-ignored+16
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      # --use-max-pods false \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# The name is cut off too.
# expect: bootstrap-argument-ignored+15
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh --use-max-pods false
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute' main
