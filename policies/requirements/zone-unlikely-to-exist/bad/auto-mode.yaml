# An Auto Mode pool launches in the same zones.
# expect: zone-unlikely-to-exist
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1z] }
