# Through a variable and two wrappers.
# expect: kubelet-label-rejected+13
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
    LABELS="team=ci"
    LABELS+=",node-role.kubernetes.io/worker=true"
    sudo timeout 300 /etc/eks/bootstrap.sh main \
      --kubelet-extra-args "--node-labels=$LABELS --register-with-taints=karpenter.sh/unregistered:NoExecute"
---
# Each faulty line is reported.
# expect: kubelet-label-rejected+15, kubelet-label-rejected+17
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: default }
spec:
  amiSelectorTerms: [{ alias: al2023@v20250915 }]
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      kubelet:
        flags:
          - --node-labels=team=a/b
          - --v=2
          - --node-labels=k8s.io/role=worker
---
# After a here-document with a delimiter in lower case.
# expect: kubelet-label-rejected+15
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
    cat <<eof >/etc/motd
    Welcome
    eof
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--node-labels=team=a/b --register-with-taints=karpenter.sh/unregistered:NoExecute'
---
# Through a function's argument.
# expect: kubelet-label-rejected+16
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
    join() {
      local labels=$1
      /etc/eks/bootstrap.sh main --kubelet-extra-args "--node-labels=$labels --register-with-taints=karpenter.sh/unregistered:NoExecute"
    }
    join team=a/b
---
# In a script that is written and then run.
# expect: kubelet-label-rejected+14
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
    cat >/opt/join.sh <<'EOF'
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--node-labels=team=a/b --register-with-taints=karpenter.sh/unregistered:NoExecute'
    EOF
    bash /opt/join.sh
