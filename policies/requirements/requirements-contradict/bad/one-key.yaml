# NotIn takes all.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5, c5]
        - key: karpenter.k8s.aws/instance-family
          operator: NotIn
          values: [m5, c5, r5]
---
# No whole number between.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-cpu
          operator: Gt
          values: ["4"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: Lt
          values: ["5"]
---
# Each value fails a bound.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-cpu
          operator: In
          values: ["4", "16"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: Gt
          values: ["4"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: Lte
          values: ["8"]
---
# Present and absent.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-gpu-count
          operator: Exists
        - key: karpenter.k8s.aws/instance-gpu-count
          operator: DoesNotExist
---
# Listed and absent.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-gpu-count
          operator: In
          values: ["1"]
        - key: karpenter.k8s.aws/instance-gpu-count
          operator: DoesNotExist
---
# A label outside the list.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    metadata:
      labels: { karpenter.sh/capacity-type: on-demand }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values: [spot]
---
# A label that is excluded.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-7
spec:
  template:
    metadata:
      labels: { team: web }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: team
          operator: NotIn
          values: [web]
