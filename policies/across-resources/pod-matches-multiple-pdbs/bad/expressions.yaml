# expect: pod-matches-multiple-pdbs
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
          labels: { app: web, tier: a }
        spec:
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-matches-multiple-pdbs
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata:
      labels: { app: agent, tier: a }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: listed
spec:
  maxUnavailable: 1
  selector: { matchExpressions: [{ key: tier, operator: In, values: [a] }, { key: app, operator: NotIn, values: [db] }] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: present
spec:
  maxUnavailable: 1
  selector: { matchExpressions: [{ key: tier, operator: Exists }, { key: canary, operator: DoesNotExist }] }
---
# Its owner is judged in its place.
apiVersion: v1
kind: Pod
metadata:
  name: web-1
  ownerReferences: [{ apiVersion: batch/v1, kind: Job, name: web, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
  labels: { app: web, tier: a }
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# A drain does not evict these.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: lasting
spec:
  selector: { matchLabels: { app: lasting } }
  template:
    metadata:
      labels: { app: lasting, tier: a }
    spec:
      tolerations: [{ operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-matches-multiple-pdbs, pod-tolerates-disruption-taint
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tolerant
spec:
  selector: { matchLabels: { app: tolerant } }
  template:
    metadata:
      labels: { app: tolerant, tier: a }
    spec:
      tolerations: [{ operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
