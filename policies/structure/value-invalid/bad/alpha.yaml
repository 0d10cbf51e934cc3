# karpenter: 0.31.0
# expect: value-invalid
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: general
spec:
  providerRef: { name: default }
  consolidation: { enabled: true }
  weight: 101
---
# expect: value-invalid
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - deviceName: /dev/xvda
      ebs:
        volumeSize: 100GB
        volumeType: gp3
        encrypted: true
        kmsKeyID: alias/nodes
