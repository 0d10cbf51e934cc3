# expect: mime-encoding-dropped+15
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: default }
spec:
  amiSelectorTerms: [{ alias: al2023@v20250915 }]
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
