# yaml-language-server: $schema=../../dist/schema/karpenter.schema.json
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: editor-demo
spec:
  template:
    spec:
      nodeClassRef:
        group: karpenter.k8s.aws
        kind: EC2NodeClass
        name: editor-demo
      requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values: [spot]
  disruption:
    consolidationPolicy: WhenUnderutilized
    consolidateAfter: 1m
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: editor-demo
spec:
  role: node
  amiSelectorTerms:
    - alias: al2023@latest
  subnetSelectorTerms:
    - tags:
        karpenter.sh/discovery: ${CLUSTER_NAME}
  securityGroupSelectorTerms:
    - tags:
        karpenter.sh/discovery: ${CLUSTER_NAME}
  blockDeviceMappings:
    - deviceName: /dev/xvda
      ebs:
        volumeSize: 100Gi
        volumeType: gp3
        encrypted: true
        kmsKeyId: alias/nodes
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: unrelated
data:
  kmsKeyId: left alone
