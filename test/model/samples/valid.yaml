# Valid objects that between them use nearly every field. Pruned of newer fields, they are valid in older releases.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: sample
  labels: { app.kubernetes.io/name: sample }
  annotations: { Example.com/note: any text }
spec:
  template:
    metadata:
      labels: { example.com/team: data }
      annotations: { example.com/owner: data }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: sample }
      requirements:
        - { key: karpenter.k8s.aws/instance-category, operator: In, values: [c, m], minValues: 2 }
        - { key: karpenter.k8s.aws/instance-generation, operator: Gt, values: ["4"] }
        - { key: example.com/tier, operator: Exists }
      taints:
        - { key: example.com/dedicated, value: data, effect: NoSchedule, timeAdded: "2025-01-31T12:00:00Z" }
      startupTaints:
        - { key: example.com/starting, effect: NoExecute }
      expireAfter: 720h
      terminationGracePeriod: 48h
  disruption:
    consolidationPolicy: WhenEmpty
    consolidateAfter: 1m
    budgets:
      - { nodes: 20%, reasons: [Empty, Drifted] }
      - { nodes: "0", schedule: 0 9 * * mon-fri, duration: 8h }
  limits: { cpu: 1000, memory: 1000Gi }
  weight: 10
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: { name: static }
spec:
  replicas: 3
  limits: { nodes: 5 }
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: sample }
      requirements: []
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: sample }
spec:
  role: node
  amiSelectorTerms:
    - alias: al2023@v20240807
  subnetSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  securityGroupSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  capacityReservationSelectorTerms:
    - { tags: { team: data }, ownerID: "111122223333", instanceMatchCriteria: open }
  placementGroupSelector: { name: spread }
  associatePublicIPAddress: false
  ipPrefixCount: 1
  context: reserved
  detailedMonitoring: true
  instanceStorePolicy: RAID0
  enclaveOptions: { enabled: true }
  cpuOptions: { nestedVirtualization: enabled }
  connectionTracking: { tcpEstablishedTimeout: 350, udpStreamTimeout: 120, udpTimeout: 30 }
  networkInterfaces:
    - { networkCardIndex: 0, deviceIndex: 0, interfaceType: interface }
    - { networkCardIndex: 0, deviceIndex: 1, interfaceType: efa-only }
    - { networkCardIndex: 0, deviceIndex: 2, interfaceType: interface }
  tags: { team: data }
  userData: "#!/bin/bash\necho ready\n"
  metadataOptions: { httpEndpoint: enabled, httpProtocolIPv6: disabled, httpPutResponseHopLimit: 1, httpTokens: required }
  blockDeviceMappings:
    - deviceName: /dev/xvda
      rootVolume: true
      ebs: { volumeSize: 100Gi, volumeType: gp3, iops: 3000, throughput: 125, encrypted: true, kmsKeyID: alias/nodes }
    - deviceName: /dev/xvdb
      ebs: { snapshotID: snap-0123456789abcdef0, volumeInitializationRate: 100, deleteOnTermination: true }
  kubelet:
    clusterDNS: [10.100.0.10]
    cpuCFSQuota: true
    maxPods: 110
    podsPerCore: 10
    kubeReserved: { cpu: 100m }
    systemReserved: { memory: 100Mi }
    evictionHard: { memory.available: 5% }
    evictionSoft: { memory.available: 500Mi }
    evictionSoftGracePeriod: { memory.available: 1m }
    evictionMaxPodGracePeriod: 60
    imageGCHighThresholdPercent: 85
    imageGCLowThresholdPercent: 80
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: by-id }
spec:
  instanceProfile: node
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
    - { name: golden-*, owner: self, tags: { stage: tested }, ssmParameter: /images/golden }
  subnetSelectorTerms:
    - id: subnet-0123456789abcdef0
  securityGroupSelectorTerms:
    - id: sg-0123456789abcdef0
    - name: nodes
  capacityReservationSelectorTerms:
    - id: cr-0123456789abcdef0
  placementGroupSelector: { id: pg-0123456789abcdef0 }
  connectionTracking: { udpTimeout: 45 }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: with-family }
spec:
  role: node
  amiFamily: AL2023
  amiSelectorTerms:
    - alias: al2023@v20240807
  subnetSelectorTerms:
    - id: subnet-0123456789abcdef0
  securityGroupSelectorTerms:
    - name: nodes
---
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: sample
  labels: { app.kubernetes.io/name: sample }
  annotations: { Example.com/note: any text }
spec:
  template:
    metadata:
      labels: { example.com/team: data }
      annotations: { example.com/owner: data }
    spec:
      nodeClassRef: { apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, name: sample }
      requirements:
        - { key: karpenter.k8s.aws/instance-category, operator: In, values: [c, m], minValues: 2 }
        - { key: karpenter.k8s.aws/instance-generation, operator: Gt, values: ["4"] }
        - { key: example.com/tier, operator: Exists }
      taints:
        - { key: example.com/dedicated, value: data, effect: NoSchedule, timeAdded: "2025-01-31T12:00:00Z" }
      startupTaints:
        - { key: example.com/starting, effect: NoExecute }
      kubelet:
        clusterDNS: [10.100.0.10]
        cpuCFSQuota: true
        maxPods: 110
        podsPerCore: 10
        kubeReserved: { cpu: 100m }
        systemReserved: { memory: 100Mi }
        evictionHard: { memory.available: 5% }
        evictionSoft: { memory.available: 500Mi }
        evictionSoftGracePeriod: { memory.available: 1m }
        evictionMaxPodGracePeriod: 60
        imageGCHighThresholdPercent: 85
        imageGCLowThresholdPercent: 80
      resources: {}
  disruption:
    consolidationPolicy: WhenEmpty
    consolidateAfter: 1m
    expireAfter: 720h
    budgets:
      - { nodes: 20% }
      - { nodes: "0", schedule: 0 9 * * mon-fri, duration: 8h }
  limits: { cpu: 1000, memory: 1000Gi }
  weight: 10
---
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata: { name: sample }
spec:
  role: node
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  subnetSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  securityGroupSelectorTerms:
    - name: nodes
  associatePublicIPAddress: false
  context: reserved
  detailedMonitoring: true
  instanceStorePolicy: RAID0
  tags: { team: data }
  userData: "#!/bin/bash\n/opt/join\n"
  metadataOptions: { httpEndpoint: enabled, httpProtocolIPv6: disabled, httpPutResponseHopLimit: 1, httpTokens: required }
  blockDeviceMappings:
    - deviceName: /dev/xvda
      rootVolume: true
      ebs: { volumeSize: 100Gi, volumeType: gp3, iops: 3000, throughput: 125, encrypted: true, kmsKeyID: alias/nodes }
    - deviceName: /dev/xvdb
      ebs: { snapshotID: snap-0123456789abcdef0, deleteOnTermination: true }
---
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata: { name: by-id }
spec:
  instanceProfile: node
  amiFamily: AL2
  amiSelectorTerms:
    - { name: golden-*, owner: self }
    - tags: { stage: tested }
  subnetSelectorTerms:
    - id: subnet-0123456789abcdef0
  securityGroupSelectorTerms:
    - id: sg-0123456789abcdef0
    - tags: { karpenter.sh/discovery: main }
---
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata: { name: sample }
spec:
  providerRef: { apiVersion: karpenter.k8s.aws/v1alpha1, kind: AWSNodeTemplate, name: sample }
  provider: { instanceProfile: node }
  labels: { example.com/team: data }
  annotations: { example.com/owner: data }
  requirements:
    - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
  taints:
    - { key: example.com/dedicated, value: data, effect: NoSchedule }
  startupTaints:
    - { key: example.com/starting, effect: NoExecute }
  consolidation: { enabled: false }
  ttlSecondsAfterEmpty: 30
  ttlSecondsUntilExpired: 2592000
  limits:
    resources: { cpu: 1000 }
  weight: 10
  kubeletConfiguration:
    containerRuntime: containerd
    clusterDNS: [10.100.0.10]
    cpuCFSQuota: true
    maxPods: 110
    podsPerCore: 10
    kubeReserved: { cpu: 100m }
    systemReserved: { memory: 100Mi }
    evictionHard: { memory.available: 5% }
    evictionSoft: { memory.available: 500Mi }
    evictionSoftGracePeriod: { memory.available: 1m }
    evictionMaxPodGracePeriod: 60
    imageGCHighThresholdPercent: 85
    imageGCLowThresholdPercent: 80
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata: { name: sample }
spec:
  amiFamily: AL2
  amiSelector: { aws-ids: ami-0123456789abcdef0 }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  instanceProfile: node
  launchTemplate: nodes
  context: reserved
  detailedMonitoring: true
  tags: { team: data }
  userData: "#!/bin/bash\necho ready\n"
  metadataOptions: { httpEndpoint: enabled, httpProtocolIPv6: disabled, httpPutResponseHopLimit: 1, httpTokens: required }
  blockDeviceMappings:
    - deviceName: /dev/xvda
      ebs: { volumeSize: 100Gi, volumeType: gp3, iops: 3000, throughput: 125, encrypted: true, kmsKeyID: alias/nodes }
