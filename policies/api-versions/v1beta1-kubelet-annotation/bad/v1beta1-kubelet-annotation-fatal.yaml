# karpenter: 1.4.0
# expect: v1beta1-kubelet-annotation-fatal
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
  annotations:
    compatibility.karpenter.sh/v1beta1-kubelet-conversion: '{"maxPods":110}'
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
