# karpenter: 1.15.3
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: trainer
spec:
  nodeSelector: { karpenter.sh/capacity-type: on-demand, nvidia.com/gpu.present: "true" }
  containers: [{ name: trainer, image: example.com/trainer:1 }]
