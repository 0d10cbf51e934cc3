# A readiness rule.
# expect: startup-taint-in-taints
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
        - { key: readiness.k8s.io/network, effect: NoSchedule }
---
# Only the other is in the right list.
# expect: startup-taint-in-taints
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
      taints:
        - { key: ebs.csi.aws.com/agent-not-ready, effect: NoExecute }
      startupTaints:
        - { key: node.cilium.io/agent-not-ready, effect: NoExecute }
---
# Another agent's taint is a startup taint, but this one is not.
# expect: startup-taint-in-taints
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
      taints: [{ key: node.cilium.io/agent-not-ready, effect: NoExecute }]
      startupTaints: [{ key: ebs.csi.aws.com/agent-not-ready, effect: NoExecute }]
