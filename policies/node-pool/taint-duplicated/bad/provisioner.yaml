# karpenter: 0.31.0
# expect: taint-duplicated
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  taints:
    - { key: team, value: web, effect: NoSchedule }
    - { key: team, value: batch, effect: NoSchedule }
