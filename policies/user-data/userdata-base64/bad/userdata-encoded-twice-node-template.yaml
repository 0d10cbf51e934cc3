# karpenter: 0.31.0
# expect: userdata-encoded-twice+11
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelector:
    aws::ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    IyEvYmluL2Jhc2gKL2V0Yy9la3MvYm9vdHN0cmFwLnNoIG1haW4gLS1rdWJlbGV0LWV4dHJhLWFyZ3MgJy0tcmVnaXN0ZXItd2l0aC10YWludHM9a2FycGVudGVyLnNoL3VucmVnaXN0ZXJlZDpOb0V4ZWN1dGUnCg==
