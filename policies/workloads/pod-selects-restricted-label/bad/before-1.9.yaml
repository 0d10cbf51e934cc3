# karpenter: 1.8.0
# expect: pod-selects-restricted-label
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeSelector:
    node-role.kubernetes.io/worker: "true"
  containers: [{ name: app, image: example.com/app:1 }]
