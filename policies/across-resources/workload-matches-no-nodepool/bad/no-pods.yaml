apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    metadata:
      labels: { role: apps }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: paused
spec:
  replicas: 0
  selector: { matchLabels: { app: paused } }
  template:
    metadata:
      labels: { app: paused }
    spec:
      nodeSelector: { karpenter.sh/nodepool: absent }
      containers: [{ name: app, image: example.com/app:1 }]
---
# KEDA starts it from zero.
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: woken
spec:
  replicas: 0
  selector: { matchLabels: { app: woken } }
  template:
    metadata:
      labels: { app: woken }
    spec:
      nodeSelector: { karpenter.sh/nodepool: absent }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: woken
spec:
  scaleTargetRef: { name: woken }
  triggers: [{ type: cpu, metricType: Utilization, metadata: { value: "60" } }]
---
apiVersion: v1
kind: Pod
metadata:
  name: placed
spec:
  nodeSelector: { karpenter.sh/nodepool: absent }
  nodeName: a
  containers: [{ name: app, image: example.com/app:1 }]
---
# These are for other nodes, whose label has the same key.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: group
spec:
  selector: { matchLabels: { app: group } }
  template:
    metadata:
      labels: { app: group }
    spec:
      nodeSelector: { role: system }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: DoesNotExist }]
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller
spec:
  selector: { matchLabels: { app: controller } }
  template:
    metadata:
      labels: { app: controller }
    spec:
      nodeSelector: { karpenter.sh/controller: "true" }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: role, operator: In, values: [system] }]
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idle
spec:
  replicas: 0
  selector: { matchLabels: { app: idle } }
  template:
    metadata:
      labels: { app: idle }
    spec:
      nodeSelector: { team: a }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-selects-undefined-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: woken-too
spec:
  replicas: 0
  selector: { matchLabels: { app: woken-too } }
  template:
    metadata:
      labels: { app: woken-too }
    spec:
      nodeSelector: { team: a }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: woken-too
spec:
  scaleTargetRef: { name: woken-too }
  triggers: [{ type: cpu, metricType: Utilization, metadata: { value: "60" } }]
---
apiVersion: v1
kind: Pod
metadata:
  name: placed-too
spec:
  nodeSelector: { team: a }
  nodeName: a
  containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller-term
spec:
  selector: { matchLabels: { app: controller-term } }
  template:
    metadata:
      labels: { app: controller-term }
    spec:
      nodeSelector: { role: system }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/controller, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
