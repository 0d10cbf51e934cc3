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
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: empty
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption: { consolidationPolicy: WhenEmpty, consolidateAfter: 1m }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: never
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption: { consolidateAfter: Never }
---
# expect: long-job-can-be-consolidated
apiVersion: batch/v1
kind: CronJob
metadata:
  name: nightly
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      activeDeadlineSeconds: 21600
      template:
        metadata:
          labels: { app: nightly }
        spec:
          nodeSelector:
            karpenter.sh/nodepool: default
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: short
spec:
  activeDeadlineSeconds: 600
  template:
    metadata:
      labels: { app: short }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: empty
spec:
  activeDeadlineSeconds: 21600
  template:
    metadata:
      labels: { app: empty }
    spec:
      nodeSelector:
        karpenter.sh/nodepool: empty
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: never
spec:
  activeDeadlineSeconds: 21600
  template:
    metadata:
      labels: { app: never }
    spec:
      nodeSelector:
        karpenter.sh/nodepool: never
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
