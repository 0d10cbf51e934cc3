# karpenter: 0.31.0
# expect: zone-unlikely-to-exist
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - key: topology.kubernetes.io/zone
      operator: In
      values: [us-east-1q]
