apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: builds
spec:
  limits:
    cpu: "200"
  template:
    spec:
      nodeClassRef:
        group: karpenter.k8s.aws
        kind: EC2NodeClass
        name: builds
      requirements:
        - key: kubernetes.io/arch
          operator: In
          values: [amd64]
        - key: karpenter.sh/capacity-type
          operator: In
          values: [on-demand]
      expireAfter: 30m # meant to remove idle nodes
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: builds
spec:
  role: KarpenterNodeRole-main
  amiSelectorTerms:
    - alias: al2023@latest
  subnetSelectorTerms:
    - tags:
        karpenter.sh/discovery: main
  securityGroupSelectorTerms:
    - tags:
        karpenter.sh/discovery: main
