# After an apostrophe in a comment, under sudo.
# expect: kubelet-extra-args-split+15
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
    # don't reorder
    sudo -E /etc/eks/bootstrap.sh main --kubelet-extra-args --node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute
---
# After a here-document with an apostrophe.
# expect: kubelet-extra-args-split+17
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
    cat <<'EOF' >/etc/motd
    It's a node
    EOF
    /etc/eks/bootstrap.sh main --kubelet-extra-args --node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute
---
# In a branch.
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
    if [ -x /etc/eks/bootstrap.sh ]; then /etc/eks/bootstrap.sh main --kubelet-extra-args --node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute; fi
---
# After a command substitution.
# expect: kubelet-extra-args-split+15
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
    ZONE="$(imds "placement/availability-zone")"; echo Zone: ${ZONE##*-} </dev/null
    /etc/eks/bootstrap.sh main --kubelet-extra-args --node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute
---
# In a MIME part, after a part that is not shell.
# expect: kubelet-extra-args-split+25
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="EDGE"

    --EDGE
    Content-Type: text/cloud-config

    final_message: it's up

    --EDGE
    Content-Type: text/x-shellscript; charset="us-ascii"

    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args --node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute

    --EDGE--
---
# In runcmd.
# expect: kubelet-extra-args-split+15
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-6
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #cloud-config
    runcmd:
      - /etc/eks/bootstrap.sh main --kubelet-extra-args --node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute
