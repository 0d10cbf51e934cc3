# The call follows a here-document that holds a word in capitals.
# expect: bootstrap-called-twice+18
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    cat <<EOF >/etc/motd
    NOTICE
    EOT
    EOF
    /etc/eks/bootstrap.sh main
---
# The call is in the part after one with a here-document.
# expect: bootstrap-called-twice+27
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"

    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    cat <<-EOF >/etc/motd
    	Welcome
    	EOF
    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    /etc/eks/bootstrap.sh main
    --B--
---
# The call follows here-documents with several other delimiters.
# expect: bootstrap-called-twice+26
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    cat <<'SYSCTL' >/etc/sysctl.d/90-node.conf
    vm.max_map_count=262144
    SYSCTL
    cat >/etc/motd <<END
    It's a node
    END
    cat <<-EOT >/etc/issue
    	Welcome
    	EOT
    cat <<__CONF__ >>/etc/environment
    TEAM=ci
    __CONF__
    /etc/eks/bootstrap.sh main
---
# The here-document writes a script that has an <<EOF of its own.
# expect: bootstrap-called-twice+19
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    cat <<'SCRIPT' >/usr/local/bin/greet
    cat <<EOF
    Welcome
    EOF
    SCRIPT
    /etc/eks/bootstrap.sh main
---
# The call is in the part after one with another delimiter.
# expect: bootstrap-called-twice+27
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"

    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    cat <<END >/etc/motd
    Welcome
    END
    --B
    Content-Type: text/x-shellscript

    #!/bin/bash
    /etc/eks/bootstrap.sh main
    --B--
---
# The call comes before a here-document whose end is in doubt.
# expect: bootstrap-called-twice+14
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-6
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main
    cat <<MOTD >/etc/motd
    NOTICE
    MOTD
