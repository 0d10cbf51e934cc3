# An architecture.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: kubernetes.io/arch
          operator: NotIn
          values: [x86_64]
---
# A system.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: kubernetes.io/os
          operator: NotIn
          values: [Linux]
---
# A zone id.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: topology.kubernetes.io/zone
          operator: NotIn
          values: [use1-az3]
---
# A family as a type.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: NotIn
          values: [t2]
---
# A category as a family.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: NotIn
          values: [t]
---
# A type as a size.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-size
          operator: NotIn
          values: [m5.metal]
---
# A unit.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-7
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-cpu
          operator: NotIn
          values: [500m]
---
# Memory in GiB.
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-8
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-memory
          operator: NotIn
          values: ["1"]
---
# A preference.
# expect: requirement-value-never-matches
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-9
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              preference:
                matchExpressions:
                  - key: karpenter.sh/capacity-type
                    operator: In
                    values: [SPOT]
      containers: [{ name: app, image: example.com/app:1 }]
---
# An exclusion.
# expect: requirement-value-never-matches
apiVersion: v1
kind: Pod
metadata:
  name: case-10
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: karpenter.sh/capacity-type
                operator: NotIn
                values: [SPOT]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Another requirement has no real value, which is a fault of its own.
# expect: requirement-value-never-matches, requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-11
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot, ondemand] }
        - { key: kubernetes.io/arch, operator: In, values: [x86_64] }
