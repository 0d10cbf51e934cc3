# A managed node group's label.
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
        - key: eks.amazonaws.com/capacityType
          operator: In
          values: [SPOT]
---
# No domain.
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
        - key: zone
          operator: In
          values: [us-east-1a]
---
# Auto Mode's keys.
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
        - key: eks.amazonaws.com/instance-category
          operator: In
          values: [m]
        - key: eks.amazonaws.com/instance-generation
          operator: Gt
          values: ["4"]
        - key: eks.amazonaws.com/instance-size
          operator: In
          values: [large]
        - key: eks.amazonaws.com/instance-cpu
          operator: In
          values: ["2"]
        - key: eks.amazonaws.com/instance-memory
          operator: In
          values: ["8192"]
---
# Another of them.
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
        - key: eks.amazonaws.com/instance-gpu-name
          operator: In
          values: [t4]
---
# Azure's key.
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
        - key: karpenter.azure.com/sku-family
          operator: In
          values: [D]
