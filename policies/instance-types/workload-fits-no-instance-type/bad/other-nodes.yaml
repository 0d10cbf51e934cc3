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
apiVersion: v1
kind: Node
metadata:
  name: large
status:
  allocatable: { cpu: "16", memory: 60Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: taken
spec:
  selector: { matchLabels: { app: taken } }
  template:
    metadata:
      labels: { app: taken }
    spec:
      containers: [{ name: app, image: example.com/app:1, resources: { requests: { cpu: "8" } } }]
---
# expect: workload-fits-no-instance-type
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larger
spec:
  selector: { matchLabels: { app: larger } }
  template:
    metadata:
      labels: { app: larger }
    spec:
      containers: [{ name: app, image: example.com/app:1, resources: { requests: { cpu: "32" } } }]
---
# expect: workload-fits-no-instance-type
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
      nodeSelector: { karpenter.sh/nodepool: general }
      containers: [{ name: app, image: example.com/app:1, resources: { requests: { cpu: "8" } } }]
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
      nodeSelector: { karpenter.sh/nodepool: general }
      containers: [{ name: app, image: example.com/app:1, resources: { requests: { cpu: "8" } } }]
---
# expect: workload-fits-no-instance-type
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
      nodeSelector: { karpenter.sh/nodepool: general }
      containers: [{ name: app, image: example.com/app:1, resources: { requests: { cpu: "8" } } }]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: woken
spec:
  scaleTargetRef: { name: woken }
  triggers: [{ type: cpu, metricType: Utilization, metadata: { value: "60" } }]
