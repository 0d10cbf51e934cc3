apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: known
spec:
  limits: { cpu: 100 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
      expireAfter: 30m
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: open
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: odd
spec:
  limits: { cpu: 150 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: lab
spec:
  limits: { cpu: 100 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []
      # karplint-ignore-next-line expire-after-too-short -- each test gets a new node
      expireAfter: 20m
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: main
spec:
  role: node
  amiSelectorTerms: [{ alias: al2023@latest }]
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
