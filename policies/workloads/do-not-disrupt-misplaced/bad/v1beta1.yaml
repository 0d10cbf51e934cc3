# karpenter: 0.37.0
# A pool.
# expect: do-not-disrupt-misplaced
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# A node class.
# expect: do-not-disrupt-misplaced
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# The old key still counts.
# expect: do-not-disrupt-misplaced
apiVersion: batch/v1
kind: Job
metadata:
  name: case-3
  annotations:
    karpenter.sh/do-not-evict: "true"
spec:
  template:
    metadata:
      labels: { app: web }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
