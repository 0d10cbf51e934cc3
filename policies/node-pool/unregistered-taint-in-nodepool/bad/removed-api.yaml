# No release that reads a Provisioner removes the taint.
# expect: unregistered-taint-in-nodepool, api-version-removed
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  startupTaints: [{ key: karpenter.sh/unregistered, effect: NoExecute }]
