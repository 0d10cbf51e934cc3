# Each flag has its own quotes.
# expect: kubelet-extra-args-split+14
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
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--node-labels=team=ci' '--register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# The outer quotes are escaped.
# expect: kubelet-extra-args-split+14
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
    /etc/eks/bootstrap.sh main --kubelet-extra-args \"--node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute\"
---
# A flag and its value are two words.
# expect: kubelet-extra-args-split+14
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
    /etc/eks/bootstrap.sh main --kubelet-extra-args --register-with-taints karpenter.sh/unregistered:NoExecute
---
# Continued lines, with CRLF.
# expect: kubelet-extra-args-split+12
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
  userData: "#!/bin/bash\r\n/etc/eks/bootstrap.sh main \\\r\n  --kubelet-extra-args --node-labels=team=ci \\\r\n  --register-with-taints=karpenter.sh/unregistered:NoExecute\r\n"
