# A category as a family.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  nodeSelector:
    karpenter.k8s.aws/instance-family: m
  containers: [{ name: app, image: example.com/app:1 }]
---
# A family as a category.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  nodeSelector:
    karpenter.k8s.aws/instance-category: m5
  containers: [{ name: app, image: example.com/app:1 }]
---
# A type as a size.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-3
spec:
  nodeSelector:
    karpenter.k8s.aws/instance-size: m5.large
  containers: [{ name: app, image: example.com/app:1 }]
---
# A unit.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-4
spec:
  nodeSelector:
    karpenter.k8s.aws/instance-cpu: 4000m
  containers: [{ name: app, image: example.com/app:1 }]
---
# Memory in GiB.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-5
spec:
  nodeSelector:
    karpenter.k8s.aws/instance-memory: "16"
  containers: [{ name: app, image: example.com/app:1 }]
---
# The kernel's name for an architecture.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-6
spec:
  nodeSelector:
    kubernetes.io/arch: x86_64
  containers: [{ name: app, image: example.com/app:1 }]
---
# Upper case.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-7
spec:
  nodeSelector:
    kubernetes.io/os: Linux
  containers: [{ name: app, image: example.com/app:1 }]
