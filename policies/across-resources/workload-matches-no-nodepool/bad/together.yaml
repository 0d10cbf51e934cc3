apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot, on-demand] }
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
# Each is allowed, but no node is both.
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: both
spec:
  selector: { matchLabels: { app: both } }
  template:
    metadata:
      labels: { app: both }
    spec:
      nodeSelector: { karpenter.sh/capacity-type: spot }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }]
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-matches-no-nodepool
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
      nodeSelector: { karpenter.sh/nodepool: general, kubernetes.io/os: windows }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: reserved
spec:
  selector: { matchLabels: { app: reserved } }
  template:
    metadata:
      labels: { app: reserved }
    spec:
      nodeSelector: { karpenter.sh/capacity-type: reserved }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: Deployment
metadata:
  name: racks
spec:
  selector: { matchLabels: { app: racks } }
  template:
    metadata:
      labels: { app: racks }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: example.com/rack
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { app: racks } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: workload-matches-no-nodepool
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: far
spec:
  selector: { matchLabels: { app: far } }
  volumeClaimTemplates: [{ metadata: { name: data }, spec: { storageClassName: zone-c } }]
  template:
    metadata:
      labels: { app: far }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      containers: [{ name: app, image: example.com/app:1 }]
---
# Its StorageClass is not in the input.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: near
spec:
  selector: { matchLabels: { app: near } }
  volumeClaimTemplates: [{ metadata: { name: data }, spec: { storageClassName: gp3 } }]
  template:
    metadata:
      labels: { app: near }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: zone-c
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
  - matchLabelExpressions: [{ key: topology.ebs.csi.aws.com/zone, values: [us-east-1c] }]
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
      nodeSelector: { karpenter.sh/nodepool: general, kubernetes.io/os: Windows }
      containers: [{ name: app, image: example.com/app:1 }]
