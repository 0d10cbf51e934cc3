# expect: reserved-capacity-not-selected
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: excluded
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: NotIn, values: [spot, on-demand] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: fallback
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [reserved, on-demand] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: spot
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [reserved, spot] }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# expect: reserved-capacity-not-selected
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: label
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: reserved }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: spot-label
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: spot }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: on-demand-label
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: on-demand }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: open
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
# expect: reserved-capacity-not-selected
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: beside
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
        - { key: karpenter.sh/capacity-type, operator: In, values: [reserved] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: no-spot
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: NotIn, values: [spot] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: no-on-demand
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: NotIn, values: [on-demand] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: any
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: Exists }
---
# It allows no reserved capacity either.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: nothing
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: NotIn, values: [spot, on-demand, reserved] }
---
# expect: nodeclass-ref-not-found
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: other-class
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: other }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [reserved] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: absent
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: DoesNotExist }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: only-spot
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: spot }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: Exists }
