# karpenter: 0.37.0
# expect: autoscaler-annotation-not-read
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/scale-down-disabled: "true"
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
