# karpenter: 0.31.0
# The default family and its own image.
# expect: root-device-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - deviceName: /dev/sda1
      ebs: { volumeSize: 100Gi }
