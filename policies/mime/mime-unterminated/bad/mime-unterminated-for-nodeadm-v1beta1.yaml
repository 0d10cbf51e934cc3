# karpenter: 0.37.0
# expect: mime-unterminated-for-nodeadm+12
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=\"EDGE\"\n\n--EDGE\nContent-Type: application/node.eks.aws\n\napiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  cluster:\n    name: main\n    apiServerEndpoint: https://main.example.com\n    certificateAuthority: Q0EK\n    cidr: 172.20.0.0/16\n\n"
