apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources:
        limits: { cpu: 0, nvidia.com/gpu: 1 }
