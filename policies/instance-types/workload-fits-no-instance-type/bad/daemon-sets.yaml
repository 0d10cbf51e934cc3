# Only the first DaemonSet runs on these nodes.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.xlarge] }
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
kind: DaemonSet
metadata:
  name: logs
spec:
  selector: { matchLabels: { app: logs } }
  template:
    metadata:
      labels: { app: logs }
    spec:
      containers:
        - name: app
          image: example.com/app:1
          resources: { requests: { cpu: 500m } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: gpu
spec:
  selector: { matchLabels: { app: gpu } }
  template:
    metadata:
      labels: { app: gpu }
    spec:
      nodeSelector: { karpenter.k8s.aws/instance-gpu-manufacturer: nvidia }
      containers:
        - name: app
          image: example.com/app:1
          resources: { requests: { cpu: "1" } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: windows
spec:
  selector: { matchLabels: { app: windows } }
  template:
    metadata:
      labels: { app: windows }
    spec:
      nodeSelector: { kubernetes.io/os: windows }
      containers:
        - name: app
          image: example.com/app:1
          resources: { requests: { cpu: "1" } }
---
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
      nodeSelector: { karpenter.sh/nodepool: other }
      containers:
        - name: app
          image: example.com/app:1
          resources: { requests: { cpu: "1" } }
---
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: over
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: 3421m } }
---
apiVersion: v1
kind: Pod
metadata:
  name: exact
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: 3420m } }
