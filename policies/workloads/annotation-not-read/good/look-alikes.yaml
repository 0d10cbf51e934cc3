# Both keys.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-evict: "true"
    karpenter.sh/do-not-disrupt: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# No protection is asked for.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-evict: "false"
    example.com/do-not-evict: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# The new key is there, in the wrong place.
# expect: do-not-disrupt-misplaced
apiVersion: batch/v1
kind: Job
metadata:
  name: case-3
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-evict: "true"
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
