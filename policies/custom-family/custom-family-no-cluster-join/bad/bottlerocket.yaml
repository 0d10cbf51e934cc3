# No cluster-name.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    api-server = "https://main.example.com"
    cluster-certificate = "Q0EK"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
---
# No api-server.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    cluster-certificate = "Q0EK"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
---
# No cluster-certificate.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://main.example.com"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
---
# A value is commented out.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    # api-server = "https://main.example.com"
    cluster-certificate = "Q0EK"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
---
# A value is in the wrong table.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    api-server = "https://main.example.com"
    cluster-certificate = "Q0EK"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
    [settings.aws]
    cluster-name = "main"
