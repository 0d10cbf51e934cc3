apiVersion: apps/v1
kind: Deployment
metadata:
  name: old
spec:
  replicas: 1
  selector: { matchLabels: { app: old } }
  template:
    metadata:
      labels: { app: old }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: old
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: old }
  minReplicas: 3
  maxReplicas: 10
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: old
spec:
  minAvailable: 1
  selector: { matchLabels: { app: old } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: events
spec:
  replicas: 1
  selector: { matchLabels: { app: events } }
  template:
    metadata:
      labels: { app: events }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: events
spec:
  scaleTargetRef: { name: events }
  minReplicaCount: 3
  triggers: [{ type: cpu, metricType: Utilization, metadata: { value: "60" } }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: events
spec:
  minAvailable: 1
  selector: { matchLabels: { app: events } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: canary
spec:
  replicas: 1
  selector: { matchLabels: { app: canary } }
  template:
    metadata:
      labels: { app: canary }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: stable
spec:
  replicas: 5
  template:
    metadata:
      labels: { app: canary }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: canary
spec:
  minAvailable: 2
  selector: { matchLabels: { app: canary } }
status: { expectedPods: 6 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: template
spec:
  replicas: 1
  selector: { matchLabels: { app: template } }
  template:
    metadata:
      labels: { app: template }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: template
spec:
  replicas: 5
  workloadRef: { apiVersion: apps/v1, kind: Deployment, name: template }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: template
spec:
  minAvailable: 2
  selector: { matchLabels: { app: template } }
status: { expectedPods: 6 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shared
spec:
  replicas: 1
  selector: { matchLabels: { app: shared } }
  template:
    metadata:
      labels: { app: shared }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: karplint/v1
kind: OtherWorkload
metadata:
  name: clones
spec:
  of: { kind: CloneSet, name: clones }
  template:
    metadata:
      labels: { app: shared }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shared
spec:
  minAvailable: 1
  selector: { matchLabels: { app: shared } }
status: { expectedPods: 4 }
