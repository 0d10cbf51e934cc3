# In both lists.
# expect: taint-duplicated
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
      taints:
        - { key: node.cilium.io/agent-not-ready, effect: NoExecute }
        - { key: ebs.csi.aws.com/agent-not-ready, effect: NoExecute }
      startupTaints:
        - { key: node.cilium.io/agent-not-ready, effect: NoExecute }
        - { key: ebs.csi.aws.com/agent-not-ready, effect: NoExecute }
---
# Twice at startup.
# expect: taint-duplicated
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
      startupTaints:
        - { key: node.cilium.io/agent-not-ready, effect: NoExecute }
        - { key: node.cilium.io/agent-not-ready, effect: NoExecute }
