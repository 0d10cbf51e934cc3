# karpenter: 0.31.0
# AL2 has no nodeadm.
# expect: userdata-format-mismatch+11
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelector:
    aws::name: amazon-eks-node-1.27-v20230825
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"
    --B
    Content-Type: application/node.eks.aws

    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://example.com
        certificateAuthority: Y2VydA==
        cidr: 10.100.0.0/16
      kubelet:
        flags:
          - --register-with-taints=karpenter.sh/unregistered:NoExecute
    --B--
