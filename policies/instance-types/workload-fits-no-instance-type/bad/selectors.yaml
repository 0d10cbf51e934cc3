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
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m5, c5] }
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
apiVersion: v1
kind: Pod
metadata:
  name: family
spec:
  nodeSelector: { node.kubernetes.io/instance-type: r5.large }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Whatever this type is, it is of another family.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: stranger
spec:
  nodeSelector: { node.kubernetes.io/instance-type: m12i.large }
  containers: [{ name: app, image: example.com/app:1 }]
---
# This size may be new.
apiVersion: v1
kind: Pod
metadata:
  name: new
spec:
  nodeSelector: { node.kubernetes.io/instance-type: m5.48xlarge }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The selector leaves only small types.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: small
spec:
  nodeSelector: { karpenter.k8s.aws/instance-size: large }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "2" } }
---
# No pool can be used, which the other rule reports.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: lost
spec:
  nodeSelector: { karpenter.sh/nodepool: other }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "999" } }
---
# No node has this label.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: misspelt
spec:
  nodeSelector: { kubernetes.io/arch: x86_64 }
  containers: [{ name: app, image: example.com/app:1 }]
