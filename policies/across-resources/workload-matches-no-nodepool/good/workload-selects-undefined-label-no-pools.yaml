# The pools may be kept elsewhere.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeSelector: { tier: web }
  containers: [{ name: app, image: example.com/app:1 }]
