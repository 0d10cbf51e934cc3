# karpenter: 0.31.0
# expect: userdata-base64+11
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    W3NldHRpbmdzLmt1YmVybmV0ZXNdCnJlZ2lzdHJ5LXFwcyA9IDIwCg==
