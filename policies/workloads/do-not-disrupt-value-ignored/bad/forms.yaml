# Letter case.
# expect: do-not-disrupt-value-ignored
apiVersion: v1
kind: Pod
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-disrupt: "True"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# No time at all.
# expect: do-not-disrupt-value-ignored
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-disrupt: "0s"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# Too long to read.
# expect: do-not-disrupt-value-ignored
apiVersion: v1
kind: Pod
metadata:
  name: case-3
  annotations:
    karpenter.sh/do-not-disrupt: "9999999h"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# Nodes take no duration.
# expect: do-not-disrupt-value-ignored
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-disrupt: "24h"
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# A Node.
# expect: do-not-disrupt-value-ignored
apiVersion: v1
kind: Node
metadata:
  name: case-5
  annotations:
    karpenter.sh/do-not-disrupt: "yes"
