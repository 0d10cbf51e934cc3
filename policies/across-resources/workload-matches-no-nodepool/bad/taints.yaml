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
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: evicting
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: nvidia.com/gpu, effect: NoExecute }]
---
# Another key.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: key
spec:
  nodeSelector:
    karpenter.sh/nodepool: ci
  tolerations: [{ key: tier, operator: Exists }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Another value.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: value
spec:
  nodeSelector:
    karpenter.sh/nodepool: ci
  tolerations: [{ key: team, value: cd }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Another effect.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: effect
spec:
  nodeSelector:
    karpenter.sh/nodepool: ci
  tolerations: [{ key: team, operator: Exists, effect: NoExecute }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# It asks for no GPU.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: no-gpu
spec:
  nodeSelector:
    karpenter.sh/nodepool: gpu
  containers: [{ name: app, image: example.com/app:1 }]
---
# Admission tolerates only NoSchedule.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: evicted
spec:
  nodeSelector:
    karpenter.sh/nodepool: evicting
  containers:
    - name: app
      image: example.com/app:1
      resources: { limits: { nvidia.com/gpu: 1 } }
