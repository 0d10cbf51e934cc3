# An m5.xlarge has 3920m, 14162Mi and 17Gi left, and an r5.large 1930m and 14481Mi.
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
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.xlarge, r5.large] }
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
# Exactly what is left.
apiVersion: v1
kind: Pod
metadata:
  name: exact
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: 3920m, memory: 14162Mi, ephemeral-storage: 17Gi } }
---
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: memory
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { memory: 14482Mi } }
---
# Each fits some type, but not the same one.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: both
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "3", memory: 14400Mi } }
---
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: disk
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { ephemeral-storage: 18Gi } }
---
# A limit stands in for the request.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: gpu
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { limits: { nvidia.com/gpu: 1 } }
---
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: init
spec:
  initContainers:
    - { name: init-0, image: example.com/init:1, resources: { requests: { cpu: "4" } } }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "1" } }
---
# An init container has ended by then.
apiVersion: v1
kind: Pod
metadata:
  name: ended
spec:
  initContainers:
    - { name: init-0, image: example.com/init:1, resources: { requests: { cpu: "3" } } }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "3" } }
---
# A sidecar has not.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: sidecar
spec:
  initContainers:
    - { name: init-0, image: example.com/init:1, restartPolicy: Always, resources: { requests: { cpu: "1" } } }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "3" } }
---
# Nor has one that started earlier.
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: earlier
spec:
  initContainers:
    - { name: init-0, image: example.com/init:1, restartPolicy: Always, resources: { requests: { cpu: "1" } } }
    - { name: init-1, image: example.com/init:1, resources: { requests: { cpu: "3" } } }
  containers: [{ name: app, image: example.com/app:1 }]
---
# This one starts later.
apiVersion: v1
kind: Pod
metadata:
  name: later
spec:
  initContainers:
    - { name: init-0, image: example.com/init:1, resources: { requests: { cpu: "3" } } }
    - { name: init-1, image: example.com/init:1, restartPolicy: Always, resources: { requests: { cpu: "1" } } }
  containers: [{ name: app, image: example.com/app:1 }]
---
# It is already placed.
apiVersion: v1
kind: Pod
metadata:
  name: placed
spec:
  nodeName: big
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
