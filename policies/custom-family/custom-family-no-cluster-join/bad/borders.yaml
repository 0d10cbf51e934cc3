# A private image may hold the rest.
# expect: custom-family-no-cluster-join-visible+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-11
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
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
