# karpenter: 0.31.0
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.xlarge] }
  kubeletConfiguration: { systemReserved: { cpu: "1" } }
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# expect: workload-fits-no-instance-type
apiVersion: v1
kind: Pod
metadata:
  name: over
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { requests: { cpu: "3" } }
