# The instance type, with no domain.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: instance-type, operator: In, values: [m5.large] }
---
# The category, with no domain.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: instance-category, operator: In, values: [m] }
---
# The generation, with no domain.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: instance-generation, operator: In, values: ["5"] }
---
# The size, with no domain.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: instance-size, operator: In, values: [large] }
---
# The CPU count, with no domain.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: instance-cpu, operator: In, values: ["2"] }
---
# The memory, with no domain.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: instance-memory, operator: In, values: ["8192"] }
