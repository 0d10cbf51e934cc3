# karpenter: 0.31.0
# expect: root-device-name-mismatch, custom-family-no-userdata
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelector: { "aws::name": amazon-eks-node-al2023-x86_64-standard-1.33-v20250915 }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - deviceName: /dev/sda1
      ebs: { volumeSize: 100Gi, volumeType: gp3 }
