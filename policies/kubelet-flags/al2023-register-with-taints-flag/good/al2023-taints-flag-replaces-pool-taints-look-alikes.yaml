# Under Custom the flag is the right place.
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
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Q0EK
        cidr: 172.20.0.0/16
      kubelet:
        flags:
          - --register-with-taints=karpenter.sh/unregistered:NoExecute
