# karpenter: 1.0.5
# A placeholder in a preference.
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: In, values: [__CAPACITY__] }
  containers: [{ name: app, image: example.com/app:1 }]
