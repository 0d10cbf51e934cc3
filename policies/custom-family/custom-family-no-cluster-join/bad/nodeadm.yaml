# No name.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Q0EK
        cidr: 172.20.0.0/16
      kubelet:
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
---
# No apiServerEndpoint.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        certificateAuthority: Q0EK
        cidr: 172.20.0.0/16
      kubelet:
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
---
# No certificateAuthority.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        cidr: 172.20.0.0/16
      kubelet:
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
---
# No cidr.
# expect: custom-family-no-cluster-join+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Q0EK
      kubelet:
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
