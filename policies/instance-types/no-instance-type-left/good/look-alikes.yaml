# g4dn is amd64, whatever its letter.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [g4dn, m7g] }
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
# A type without a GPU lacks the label.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
        - { key: karpenter.k8s.aws/instance-gpu-name, operator: NotIn, values: [t4] }
        - { key: karpenter.k8s.aws/instance-gpu-count, operator: DoesNotExist }
---
# Metal has an empty hypervisor.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.metal] }
        - { key: karpenter.k8s.aws/instance-hypervisor, operator: Exists }
---
# Another provider.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.azure.com, kind: AKSNodeClass, name: aks }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m7g.large] }
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
---
# The names alone show this one.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c5] }
