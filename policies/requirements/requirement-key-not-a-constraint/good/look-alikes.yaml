# Beside the real key.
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
        - key: karpenter.sh/capacity-type
          operator: In
          values: [spot]
        - key: eks.amazonaws.com/instance-family
          operator: In
          values: [m5]
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5]
---
# Beside the real label.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: spot }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: eks.amazonaws.com/capacityType
          operator: In
          values: [SPOT]
---
# Translated keys, and keys of your own.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: beta.kubernetes.io/instance-type
          operator: In
          values: [m5.large]
        - key: topology.ebs.csi.aws.com/zone
          operator: In
          values: [us-east-1a]
        - key: example.com/capacity-type
          operator: In
          values: [cheap]
---
# Auto Mode.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - key: eks.amazonaws.com/instance-category
          operator: In
          values: [m]
---
# The API server refuses these.
# expect: constraint-violated
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.sh/instance-type
          operator: In
          values: [m5.large]
        - key: karpenter.k8s.aws/capacity-type
          operator: In
          values: [spot]
