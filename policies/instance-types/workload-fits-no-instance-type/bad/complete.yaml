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
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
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
# expect: workload-fits-no-instance-type
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pages
spec:
  selector: { matchLabels: { app: pages } }
  template:
    metadata:
      labels: { app: pages }
    spec:
      containers: [{ name: app, image: example.com/app:1, resources: { limits: { hugepages-2Mi: 1Gi, memory: 1Gi } } }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fuse
spec:
  selector: { matchLabels: { app: fuse } }
  template:
    metadata:
      labels: { app: fuse }
    spec:
      containers: [{ name: app, image: example.com/app:1, resources: { limits: { example.com/fuse: 1 } } }]
---
apiVersion: karpenter.sh/v1alpha1
kind: NodeOverlay
metadata:
  name: fuse
spec:
  requirements: []
  capacity: { example.com/fuse: 1 }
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
      containers: [{ name: app, image: example.com/app:1, resources: { limits: { hugepages-2Mi: 1Gi, memory: 1Gi } } }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: elsewhere
spec:
  selector: { matchLabels: { app: elsewhere } }
  template:
    metadata:
      labels: { app: elsewhere }
    spec:
      tolerations: [{ key: system, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1, resources: { limits: { hugepages-2Mi: 1Gi, memory: 1Gi } } }]
---
apiVersion: v1
kind: Node
metadata:
  name: system
spec:
  taints: [{ key: system, effect: NoSchedule }]
