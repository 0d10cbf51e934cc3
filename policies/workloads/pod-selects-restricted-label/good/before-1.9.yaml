# karpenter: 1.4.0
# Well-known labels, the open subdomains, and a domain of your own.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  nodeSelector:
    karpenter.sh/nodepool: general
    karpenter.k8s.aws/instance-category: m
    kubernetes.io/arch: amd64
    node.kubernetes.io/lifecycle: spot
    node-restriction.kubernetes.io/team: web
    kops.k8s.io/instancegroup: web
    example.com/tier: web
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/nodepool, operator: In, values: [general] }
              - { key: karpenter.k8s.aws/instance-category, operator: In, values: [m] }
              - { key: kubernetes.io/arch, operator: In, values: [amd64] }
              - { key: node.kubernetes.io/lifecycle, operator: In, values: [spot] }
              - { key: node-restriction.kubernetes.io/team, operator: In, values: [web] }
              - { key: kops.k8s.io/instancegroup, operator: In, values: [web] }
              - { key: example.com/tier, operator: In, values: [web] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A removed label has a rule of its own.
# expect: pod-selects-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  nodeSelector:
    karpenter.sh/provisioner-name: general
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/provisioner-name, operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The control plane is not for Karpenter to launch.
apiVersion: v1
kind: Pod
metadata:
  name: case-3
spec:
  nodeSelector:
    node-role.kubernetes.io/control-plane: ""
  containers: [{ name: app, image: example.com/app:1 }]
