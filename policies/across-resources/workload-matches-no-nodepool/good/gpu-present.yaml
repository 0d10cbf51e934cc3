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
# Karpenter works this label out.
apiVersion: v1
kind: Pod
metadata:
  name: trainer
spec:
  nodeSelector: { karpenter.sh/capacity-type: on-demand, nvidia.com/gpu.present: "true" }
  containers: [{ name: trainer, image: example.com/trainer:1 }]
---
# By itself too.
apiVersion: v1
kind: Pod
metadata:
  name: tester
spec:
  nodeSelector: { nvidia.com/gpu.present: "true" }
  containers: [{ name: trainer, image: example.com/trainer:1 }]
---
# In an affinity.
apiVersion: v1
kind: Pod
metadata:
  name: tuner
spec:
  nodeSelector: { karpenter.sh/capacity-type: on-demand }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{ matchExpressions: [{ key: nvidia.com/gpu.present, operator: Exists }] }]
  containers: [{ name: trainer, image: example.com/trainer:1 }]
