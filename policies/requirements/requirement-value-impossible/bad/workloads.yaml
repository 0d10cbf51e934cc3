# A selector.
# expect: requirement-value-impossible
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-1
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/capacity-type: ON_DEMAND
      containers: [{ name: app, image: example.com/app:1 }]
---
# A zone id as a zone.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  nodeSelector:
    topology.kubernetes.io/zone: use1-az1
  containers: [{ name: app, image: example.com/app:1 }]
---
# Every term fails.
# expect: requirement-value-impossible
apiVersion: batch/v1
kind: CronJob
metadata:
  name: case-3
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: web }
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - key: kubernetes.io/arch
                        operator: In
                        values: [aarch64]
                  - matchExpressions:
                      - key: kubernetes.io/os
                        operator: In
                        values: [Linux]
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
---
# Each term fails on another label.
# expect: requirement-value-impossible
apiVersion: v1
kind: Pod
metadata:
  name: case-4
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m] }
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-category, operator: In, values: [m5] }
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-size, operator: In, values: [m5.large] }
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-cpu, operator: In, values: [4000m] }
          - matchExpressions:
              - { key: karpenter.k8s.aws/instance-memory, operator: In, values: ["16"] }
          - matchExpressions:
              - { key: kubernetes.io/arch, operator: In, values: [x86_64] }
          - matchExpressions:
              - { key: kubernetes.io/os, operator: In, values: [Linux] }
          - matchExpressions:
              - { key: topology.kubernetes.io/zone, operator: In, values: [use1-az1] }
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [ON_DEMAND] }
  containers: [{ name: app, image: example.com/app:1 }]
