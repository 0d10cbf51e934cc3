# karpenter: 0.37.0
# expect: max-pods-above-some-eni-limits
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium, m5.large] }
      kubelet: { maxPods: 29 }
