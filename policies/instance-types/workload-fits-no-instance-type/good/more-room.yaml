apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: raid
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: raid }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5d.xlarge] }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: raid
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
---
# The local disk has 150G.
apiVersion: v1
kind: Pod
metadata:
  name: scratch
spec:
  nodeSelector: { karpenter.sh/nodepool: raid }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { ephemeral-storage: 100Gi } }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: new
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: new }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, m12i.8xlarge] }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: new
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# The table lacks a type.
apiVersion: v1
kind: Pod
metadata:
  name: large
spec:
  nodeSelector: { karpenter.sh/nodepool: new }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "16" } }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: azure
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.azure.com, kind: AKSNodeClass, name: aks }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# Another provider.
apiVersion: v1
kind: Pod
metadata:
  name: huge
spec:
  nodeSelector: { karpenter.sh/nodepool: azure }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "9999" } }
