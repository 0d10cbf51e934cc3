apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: x86
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - { name: amazon-eks-node-al2023-x86_64-standard-1.33-v20250915, owner: amazon }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: arm64
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - { name: amazon-eks-node-al2023-arm64-standard-1.33-v20250915, owner: amazon }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# The label itself excludes the images.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: labelled-arm
spec:
  template:
    metadata:
      labels:
        kubernetes.io/arch: arm64
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: x86 }
      requirements:
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m7g] }
---
# The same the other way round.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: labelled-x86
spec:
  template:
    metadata:
      labels:
        kubernetes.io/arch: amd64
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: arm64 }
      requirements:
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m7i] }
---
# So does an exclusion.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: not-arm
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: arm64 }
      requirements:
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m7i] }
        - { key: kubernetes.io/arch, operator: NotIn, values: [arm64] }
---
# The exclusion agrees with the images.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: sound
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: x86 }
      requirements:
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m7i] }
        - { key: kubernetes.io/arch, operator: NotIn, values: [arm64] }
---
# The other class has no bearing on this pool.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: graviton
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: arm64 }
      requirements:
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m7g] }
---
# Nor on this one.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: intel
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: x86 }
      requirements:
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m7i] }
---
# It excludes both architectures, so no image is to blame.
# expect: no-known-instance-type-left
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: none-on-x86
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: x86 }
      requirements:
        - { key: kubernetes.io/arch, operator: DoesNotExist }
---
# The same with the other class.
# expect: no-known-instance-type-left
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: none-on-arm
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: arm64 }
      requirements:
        - { key: kubernetes.io/arch, operator: DoesNotExist }
