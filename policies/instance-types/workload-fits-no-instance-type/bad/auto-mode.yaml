# Its reservations and disk are not known, so only the nominal size counts.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: eks.amazonaws.com/instance-cpu, operator: In, values: ["4"] }
---
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: whole
spec:
  nodeSelector: { karpenter.sh/nodepool: default }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "4" } }
---
apiVersion: v1
kind: Pod
metadata:
  name: nearly
spec:
  nodeSelector: { karpenter.sh/nodepool: default }
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: 3950m, ephemeral-storage: 70Gi } }
---
# Auto Mode's built-in pools may take it.
apiVersion: v1
kind: Pod
metadata:
  name: anywhere
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "8" } }
