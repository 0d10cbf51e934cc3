apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: mild
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints:
        - { key: team, value: ci, effect: NoSchedule }
        - { key: busy, effect: PreferNoSchedule }
        - { key: example.com/fpga, effect: NoSchedule }
        - { key: node.kubernetes.io/unreachable, effect: NoExecute }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: strict
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: example.com/fpga, effect: NoExecute }]
---
# It tolerates one taint, one is a preference, and admission adds tolerations for the others.
# expect: long-job-can-be-consolidated
apiVersion: batch/v1
kind: Job
metadata:
  name: admitted
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: admitted }
    spec:
      tolerations: [{ key: team, operator: Exists }]
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1
          resources: { limits: { example.com/fpga: 1 } }
---
# It can use neither pool.
apiVersion: batch/v1
kind: Job
metadata:
  name: untolerated
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: untolerated }
    spec:
      tolerations: [{ key: team, operator: Exists }]
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# An extended resource's toleration is for NoSchedule only.
apiVersion: batch/v1
kind: Job
metadata:
  name: evicted
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: evicted }
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1
          resources: { limits: { example.com/fpga: 1 } }
---
# A runtime class may bring tolerations.
# expect: long-job-can-be-consolidated
apiVersion: batch/v1
kind: Job
metadata:
  name: runtime
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: runtime }
    spec:
      runtimeClassName: fpga
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# It keeps off Karpenter's nodes.
apiVersion: batch/v1
kind: Job
metadata:
  name: elsewhere
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: elsewhere }
    spec:
      tolerations: [{ key: example.com/fpga, operator: Exists }]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: DoesNotExist }]
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# The second term fits.
# expect: long-job-can-be-consolidated
apiVersion: batch/v1
kind: Job
metadata:
  name: second-term
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: second-term }
    spec:
      tolerations: [{ key: example.com/fpga, operator: Exists }]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: DoesNotExist }]
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: In, values: [strict] }]
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
