apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: mild
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints:
        - { key: nvidia.com/gpu, effect: NoSchedule }
        - { key: busy, effect: PreferNoSchedule }
        - { key: example.com/fpga, effect: NoSchedule }
        - { key: node.kubernetes.io/unreachable, effect: NoExecute }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: strict
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints:
        - { key: nvidia.com/gpu, effect: NoSchedule }
        - { key: example.com/fpga, effect: NoExecute }
---
# One taint is a preference, and admission adds tolerations for the other two.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: admitted
spec:
  selector: { matchLabels: { app: admitted } }
  template:
    metadata:
      labels: { app: admitted }
    spec:
      nodeSelector: { karpenter.sh/nodepool: mild }
      tolerations: [{ key: nvidia.com/gpu, operator: Exists }]
      containers:
        - name: app
          image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0
          resources: { limits: { example.com/fpga: 1 } }
---
# An extended resource's toleration is for NoSchedule only.
# expect: device-plugin-misses-taint
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: evicted
spec:
  selector: { matchLabels: { app: evicted } }
  template:
    metadata:
      labels: { app: evicted }
    spec:
      nodeSelector: { karpenter.sh/nodepool: strict }
      tolerations: [{ key: nvidia.com/gpu, operator: Exists }]
      containers:
        - name: app
          image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0
          resources: { limits: { example.com/fpga: 1 } }
---
# A runtime class may bring tolerations.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: runtime
spec:
  selector: { matchLabels: { app: runtime } }
  template:
    metadata:
      labels: { app: runtime }
    spec:
      nodeSelector: { karpenter.sh/nodepool: strict }
      tolerations: [{ key: nvidia.com/gpu, operator: Exists }]
      runtimeClassName: nvidia
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# No term fits a pool.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: elsewhere
spec:
  selector: { matchLabels: { app: elsewhere } }
  template:
    metadata:
      labels: { app: elsewhere }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: DoesNotExist }]
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# The second term does.
# expect: device-plugin-misses-taint
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: second-term
spec:
  selector: { matchLabels: { app: second-term } }
  template:
    metadata:
      labels: { app: second-term }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: DoesNotExist }]
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: In, values: [strict] }]
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
