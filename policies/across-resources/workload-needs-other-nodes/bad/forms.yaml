# complete: true
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a, us-east-1b] }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# expect: workload-needs-other-nodes
apiVersion: apps/v1
kind: Deployment
metadata:
  name: zonal
spec:
  selector: { matchLabels: { app: zonal } }
  template:
    metadata:
      labels: { app: zonal }
    spec:
      nodeSelector: { topology.kubernetes.io/zone: us-east-1c }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-needs-other-nodes
apiVersion: apps/v1
kind: Deployment
metadata:
  name: windows
spec:
  selector: { matchLabels: { app: windows } }
  template:
    metadata:
      labels: { app: windows }
    spec:
      nodeSelector: { kubernetes.io/os: windows }
      containers: [{ name: app, image: example.com/app:1 }]
---
# The Node takes these.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: system
spec:
  selector: { matchLabels: { app: system } }
  template:
    metadata:
      labels: { app: system }
    spec:
      nodeSelector: { topology.kubernetes.io/zone: us-east-1c }
      tolerations: [{ key: system, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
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
      nodeSelector: { topology.kubernetes.io/zone: us-east-1c }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: v1
kind: Pod
metadata:
  name: placed
spec:
  nodeSelector: { topology.kubernetes.io/zone: us-east-1c }
  nodeName: a
  containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: avoiding
spec:
  selector: { matchLabels: { app: avoiding } }
  template:
    metadata:
      labels: { app: avoiding }
    spec:
      nodeSelector: { topology.kubernetes.io/zone: us-east-1c }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: node-role.kubernetes.io/control-plane, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: requirement-value-impossible
apiVersion: apps/v1
kind: Deployment
metadata:
  name: misspelt
spec:
  selector: { matchLabels: { app: misspelt } }
  template:
    metadata:
      labels: { app: misspelt }
    spec:
      nodeSelector: { kubernetes.io/os: Windows }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: v1
kind: Node
metadata:
  name: system
  labels: { topology.kubernetes.io/zone: us-east-1c }
spec:
  taints: [{ key: system, effect: NoSchedule }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: Deployment, name: zonal, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
spec:
  selector: { matchLabels: { app: owned } }
  template:
    metadata:
      labels: { app: owned }
    spec:
      nodeSelector: { topology.kubernetes.io/zone: us-east-1c }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mine
spec:
  selector: { matchLabels: { app: mine } }
  template:
    metadata:
      labels: { app: mine }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general, topology.kubernetes.io/zone: us-east-1c }
      containers: [{ name: app, image: example.com/app:1 }]
---
# Auto Mode has a pool of this name.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: built-in
spec:
  selector: { matchLabels: { app: built-in } }
  template:
    metadata:
      labels: { app: built-in }
    spec:
      nodeSelector: { topology.kubernetes.io/zone: us-east-1c, karpenter.sh/nodepool: system }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: near
spec:
  selector: { matchLabels: { app: near } }
  template:
    metadata:
      labels: { app: near }
    spec:
      nodeSelector: { topology.kubernetes.io/zone: us-east-1a }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-needs-other-nodes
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
      nodeSelector: { topology.kubernetes.io/zone: us-east-1c }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: woken
spec:
  scaleTargetRef: { name: woken }
  triggers: [{ type: cpu, metricType: Utilization, metadata: { value: "60" } }]
