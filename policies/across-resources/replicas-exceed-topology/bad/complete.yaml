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
# expect: replicas-exceed-topology
apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
spec:
  replicas: 3
  selector: { matchLabels: { app: db } }
  template:
    metadata:
      labels: { app: db }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: db } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tolerant
spec:
  replicas: 3
  selector: { matchLabels: { app: tolerant } }
  template:
    metadata:
      labels: { app: tolerant }
    spec:
      tolerations: [{ key: system, operator: Exists }]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: tolerant } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: v1
kind: Node
metadata:
  name: system
spec:
  taints: [{ key: system, effect: NoSchedule }]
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
apiVersion: apps/v1
kind: Deployment
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: Deployment, name: db, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
spec:
  replicas: 3
  selector: { matchLabels: { app: owned } }
  template:
    metadata:
      labels: { app: owned }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: owned } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: few
spec:
  replicas: 2
  selector: { matchLabels: { app: few } }
  template:
    metadata:
      labels: { app: few }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: few } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# This is a built-in pool of Auto Mode.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: built-in
spec:
  replicas: 3
  selector: { matchLabels: { app: built-in } }
  template:
    metadata:
      labels: { app: built-in }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: In, values: [general, system] }]
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: built-in } }
      containers: [{ name: app, image: example.com/app:1 }]
