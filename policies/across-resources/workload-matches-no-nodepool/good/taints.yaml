apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: ci
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: gpu
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: nvidia.com/gpu, effect: NoSchedule }]
---
# expect: startup-taint-in-taints
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: unready
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: node.kubernetes.io/not-ready, effect: NoExecute }]
---
# Any value.
apiVersion: v1
kind: Pod
metadata:
  name: exists
spec:
  nodeSelector:
    karpenter.sh/nodepool: ci
  tolerations: [{ key: team, operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Any taint.
# expect: pod-tolerates-disruption-taint
apiVersion: v1
kind: Pod
metadata:
  name: all
spec:
  nodeSelector:
    karpenter.sh/nodepool: ci
  tolerations: [{ operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# EKS adds the toleration for an extended resource.
apiVersion: v1
kind: Pod
metadata:
  name: cuda
spec:
  nodeSelector:
    karpenter.sh/nodepool: gpu
  containers:
    - name: app
      image: example.com/app:1
      resources: { limits: { nvidia.com/gpu: 1 } }
---
# A runtime class may add tolerations.
apiVersion: v1
kind: Pod
metadata:
  name: sandboxed
spec:
  nodeSelector:
    karpenter.sh/nodepool: ci
  runtimeClassName: gvisor
  containers: [{ name: app, image: example.com/app:1 }]
---
# Admission adds this toleration.
apiVersion: v1
kind: Pod
metadata:
  name: patient
spec:
  nodeSelector:
    karpenter.sh/nodepool: unready
  containers: [{ name: app, image: example.com/app:1 }]
