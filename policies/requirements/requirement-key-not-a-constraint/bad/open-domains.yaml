# karpenter: 1.8.0
# The capacity type, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/capacity-type, operator: In, values: [spot] }
---
# The zone, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/zone, operator: In, values: [us-east-1a] }
---
# The family, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-family, operator: In, values: [m5] }
---
# The category, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-category, operator: In, values: [m] }
---
# The generation, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-generation, operator: In, values: ["5"] }
---
# The size, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-size, operator: In, values: [large] }
---
# The CPU count, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-7
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-cpu, operator: In, values: ["2"] }
---
# The memory, in a domain that was open before 1.9.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-8
spec:
  template:
    metadata:
      labels:
        team: web
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-memory, operator: In, values: ["8192"] }
---
# Auto Mode's key.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-9
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: eks.amazonaws.com/instance-gpu-name, operator: In, values: [t4] }
