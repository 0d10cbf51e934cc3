# expect: gpu-quantity-zero
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  initContainers:
    - name: setup
      image: example.com/app:1
      resources:
        limits: { amd.com/gpu: "0" }
  containers: [{ name: app, image: example.com/app:1 }]
