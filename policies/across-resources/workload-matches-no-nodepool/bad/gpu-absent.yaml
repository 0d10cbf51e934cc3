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
# Avoiding the label excuses nothing.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeSelector: { karpenter.sh/capacity-type: spot }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{ matchExpressions: [{ key: nvidia.com/gpu.present, operator: DoesNotExist }] }]
  containers: [{ name: trainer, image: example.com/trainer:1 }]
