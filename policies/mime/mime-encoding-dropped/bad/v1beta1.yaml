# karpenter: 0.37.0
# expect: mime-encoding-dropped+16
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata: { name: default }
spec:
  amiFamily: AL2023
  amiSelectorTerms: [{ id: ami-0123456789abcdef0 }]
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    MIME-Version: 1.0
    Content-Type: multipart/mixed; boundary="B"

    --B
    Content-Type: text/x-shellscript
    Content-Transfer-Encoding: base64

    IyEvYmluL2Jhc2gKc3lzY3RsIC13IHZtLm1heF9tYXBfY291bnQ9MjYyMTQ0Cg==

    --B--
