apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  limits: { cpu: 16 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m5, c5, r5], minValues: 3 }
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
# One family is left of three.
# expect: workload-fits-no-instance-type
apiVersion: apps/v1
kind: Deployment
metadata:
  name: family
spec:
  selector: { matchLabels: { app: family } }
  template:
    metadata:
      labels: { app: family }
    spec:
      nodeSelector: { karpenter.k8s.aws/instance-family: m5 }
      containers: [{ name: app, image: example.com/app:1 }]
---
# Each type with room exceeds the limit.
# expect: workload-fits-no-instance-type
apiVersion: apps/v1
kind: Deployment
metadata:
  name: large
spec:
  selector: { matchLabels: { app: large } }
  template:
    metadata:
      labels: { app: large }
    spec:
      containers: [{ name: app, image: example.com/app:1, resources: { requests: { cpu: "16" } } }]
---
# expect: workload-fits-no-instance-type
apiVersion: apps/v1
kind: Deployment
metadata:
  name: port
spec:
  selector: { matchLabels: { app: port } }
  template:
    metadata:
      labels: { app: port }
    spec:
      containers: [{ name: app, image: example.com/app:1, resources: {}, ports: [{ containerPort: 80, hostPort: 9100 }] }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: udp
spec:
  selector: { matchLabels: { app: udp } }
  template:
    metadata:
      labels: { app: udp }
    spec:
      containers: [{ name: app, image: example.com/app:1, resources: {}, ports: [{ containerPort: 80, hostPort: 9100, protocol: UDP }] }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: exporter
spec:
  selector: { matchLabels: { app: exporter } }
  template:
    metadata:
      labels: { app: exporter }
    spec:
      hostNetwork: true
      containers: [{ name: app, image: example.com/app:1, resources: {}, ports: [{ containerPort: 9100 }] }]
---
# An overlay outside the input may add them.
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
