# karpenter: 1.4.0
# expect: pod-selects-restricted-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: reserved
spec:
  selector: { matchLabels: { app: reserved } }
  template:
    metadata:
      labels: { app: reserved }
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 1, preference: { matchExpressions: [{ key: karpenter.sh/initialized, operator: Exists }] } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-restricted-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host
spec:
  selector: { matchLabels: { app: host } }
  template:
    metadata:
      labels: { app: host }
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 1, preference: { matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [a] }] } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-restricted-label, pod-prefers-removed-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: removed
spec:
  selector: { matchLabels: { app: removed } }
  template:
    metadata:
      labels: { app: removed }
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 1, preference: { matchExpressions: [{ key: karpenter.sh/provisioner-name, operator: Exists }] } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sound
spec:
  selector: { matchLabels: { app: sound } }
  template:
    metadata:
      labels: { app: sound }
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 1, preference: { matchExpressions: [{ key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }] } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# karpenter: 1.4.0
# expect: pod-selects-restricted-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: of-kubernetes
spec:
  selector: { matchLabels: { app: of-kubernetes } }
  template:
    metadata:
      labels: { app: of-kubernetes }
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - { weight: 1, preference: { matchExpressions: [{ key: node-role.kubernetes.io/worker, operator: Exists }] } }
      containers: [{ name: app, image: example.com/app:1 }]
