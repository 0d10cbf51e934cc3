apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: karpenter
spec:
  destination:
    namespace: kube-system
  source:
    repoURL: public.ecr.aws/karpenter
    chart: karpenter
    targetRevision: 1.14.1
    helm:
      valuesObject:
        settings:
          clusterName: main
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: aws-node
  namespace: kube-system
spec:
  selector:
    matchLabels: { app: aws-node }
  template:
    metadata:
      labels: { app: aws-node }
    spec:
      containers:
        - name: aws-node
          image: example.com/amazon-k8s-cni:v1.20.1
          env:
            - { name: AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG, value: "true" }
            - { name: ENABLE_PREFIX_DELEGATION, value: "${PREFIXES}" }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  role: node
  amiSelectorTerms: [{ alias: al2023@v20250915 }]
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
