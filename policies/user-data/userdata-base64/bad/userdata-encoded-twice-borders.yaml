# A managed family.
# expect: userdata-base64+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    IyEvYmluL2Jhc2gKL2V0Yy9la3MvYm9vdHN0cmFwLnNoIG1haW4gLS1rdWJlbGV0LWV4dHJhLWFyZ3MgJy0tcmVnaXN0ZXItd2l0aC10YWludHM9a2FycGVudGVyLnNoL3VucmVnaXN0ZXJlZDpOb0V4ZWN1dGUnCg==
