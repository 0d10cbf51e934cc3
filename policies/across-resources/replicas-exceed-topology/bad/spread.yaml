apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    metadata:
      labels: { role: apps }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a, us-east-1b] }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: batch
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1c] }
      taints: [{ key: batch, effect: NoSchedule }]
---
# Karpenter counts the zone of the other pool, which stays empty.
# expect: replicas-exceed-topology
apiVersion: apps/v1
kind: Deployment
metadata:
  name: counted
spec:
  replicas: 3
  selector: { matchLabels: { app: counted } }
  template:
    metadata:
      labels: { app: counted }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { app: counted } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: few
spec:
  replicas: 2
  selector: { matchLabels: { app: few } }
  template:
    metadata:
      labels: { app: few }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { app: few } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# The taint takes that zone out of the count.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: honored
spec:
  replicas: 9
  selector: { matchLabels: { app: honored } }
  template:
    metadata:
      labels: { app: honored }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { app: honored } }
          nodeTaintsPolicy: Honor
      containers: [{ name: app, image: example.com/app:1 }]
---
# So does its own affinity.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: narrowed
spec:
  replicas: 9
  selector: { matchLabels: { app: narrowed } }
  template:
    metadata:
      labels: { app: narrowed }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a, us-east-1b] }]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { app: narrowed } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: replicas-exceed-topology
apiVersion: apps/v1
kind: Deployment
metadata:
  name: domains
spec:
  replicas: 3
  selector: { matchLabels: { app: domains } }
  template:
    metadata:
      labels: { app: domains }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a, us-east-1b] }]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: { matchLabels: { app: domains } }
          minDomains: 3
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hosts
spec:
  replicas: 9
  selector: { matchLabels: { app: hosts } }
  template:
    metadata:
      labels: { app: hosts }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: { matchLabels: { app: hosts } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# Nodes that the input does not show may be in a third zone.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: anywhere
spec:
  replicas: 3
  selector: { matchLabels: { app: anywhere } }
  template:
    metadata:
      labels: { app: anywhere }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: anywhere } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: Deployment, name: few, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
spec:
  replicas: 3
  selector: { matchLabels: { app: owned } }
  template:
    metadata:
      labels: { app: owned }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: owned } }
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: replicas-exceed-topology
apiVersion: apps/v1
kind: Deployment
metadata:
  name: raised
spec:
  replicas: 1
  selector: { matchLabels: { app: raised } }
  template:
    metadata:
      labels: { app: raised }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: raised } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: raised
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: raised }
  minReplicas: 3
  maxReplicas: 10
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lowered
spec:
  replicas: 3
  selector: { matchLabels: { app: lowered } }
  template:
    metadata:
      labels: { app: lowered }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: lowered } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lowered
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: lowered }
  minReplicas: 2
  maxReplicas: 10
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: single
spec:
  replicas: 1
  selector: { matchLabels: { app: single } }
  template:
    metadata:
      labels: { app: single }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: single } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: single
  namespace: other
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: single }
  minReplicas: 3
  maxReplicas: 10
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: single
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: single }
  minReplicas: 3
  maxReplicas: 10
---
# expect: replicas-exceed-topology
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fixed
spec:
  replicas: 3
  selector: { matchLabels: { app: fixed } }
  template:
    metadata:
      labels: { app: fixed }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: fixed } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: fixed
  namespace: other
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: fixed }
  minReplicas: 3
  maxReplicas: 10
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: fixed
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: fixed }
  minReplicas: 3
  maxReplicas: 10
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: beside
spec:
  replicas: 3
  selector: { matchLabels: { app: beside } }
  template:
    metadata:
      labels: { app: beside }
    spec:
      nodeSelector: { role: apps }
      tolerations: [{ key: system, operator: Exists }]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: { matchLabels: { app: beside } }
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: v1
kind: Node
metadata:
  name: system
  labels: { role: apps }
spec:
  taints: [{ key: system, effect: NoSchedule }]
