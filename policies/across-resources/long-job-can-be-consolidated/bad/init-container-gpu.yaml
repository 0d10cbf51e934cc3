apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      taints: [{ key: nvidia.com/gpu, effect: NoSchedule }]
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# expect: long-job-can-be-consolidated
apiVersion: batch/v1
kind: Job
metadata:
  name: backfill
spec:
  activeDeadlineSeconds: 21600
  template:
    metadata:
      labels: { app: backfill }
    spec:
      restartPolicy: Never
      initContainers: [{ name: check, image: example.com/check:1, resources: { limits: { nvidia.com/gpu: 1 } } }]
      containers: [{ name: app, image: example.com/app:1 }]
