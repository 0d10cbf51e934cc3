apiVersion: batch/v1
kind: CronJob
metadata:
  name: web
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: web }
          annotations:
            cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
            karpenter.sh/do-not-disrupt: "true"
        spec:
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
