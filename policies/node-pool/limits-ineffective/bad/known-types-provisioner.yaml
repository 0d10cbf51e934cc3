# karpenter: 0.31.0
# expect: limits-below-known-instance-types
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: gpu
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.k8s.aws/instance-family, operator: In, values: [p4d] }
  limits: { resources: { cpu: 64 } }
