# expect: daemonset-removes-lasting-taint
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
      taints:
        - { key: example.com/unverified, effect: NoSchedule }
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: verifier
spec:
  selector: { matchLabels: { app: verifier } }
  template:
    metadata:
      labels: { app: verifier }
    spec:
      tolerations: [{ operator: Exists }]
      containers:
        - name: app
          image: example.com/app:1
          args: [--remove-taint=example.com/unverified]
