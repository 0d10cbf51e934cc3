apiVersion: v1
kind: Pod
metadata:
  name: web
  annotations:
    cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
