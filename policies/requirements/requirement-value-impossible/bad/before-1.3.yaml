# karpenter: 1.0.5
# Reserved is a capacity type only from 1.3.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  nodeSelector:
    karpenter.sh/capacity-type: reserved
  containers: [{ name: app, image: example.com/app:1 }]
---
# Every term fails.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [reserved] }
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [SPOT] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A misspelt label.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-3
spec:
  nodeSelector:
    kubernetes.io/os: Linux
  containers: [{ name: app, image: example.com/app:1 }]
---
# A label that EC2 lacks.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    metadata:
      labels:
        kubernetes.io/arch: s390x
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# A bound in GiB.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: karpenter.k8s.aws/instance-memory, operator: Lt, values: ["64"] }
