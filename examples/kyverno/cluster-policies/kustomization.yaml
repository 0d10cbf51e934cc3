# Every option at once: keep those that you need. Install with kubectl apply -k.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../dist/kyverno-rbac
  - ../../../dist/kyverno/cluster-policies
components:
  # Refuse what breaks a rule of severity error.
  - ../../../dist/components/enforce
  # Do not let karplint/ignore exempt an object.
  - ../../../dist/components/disregard-ignore-annotation
patches:
  # Turn a rule off.
  - target:
      labelSelector: karplint/rule=unregistered-taint-in-nodepool
    patch: |-
      { $patch: delete, apiVersion: v1, kind: Any, metadata: { name: any } }
  # Change a rule's action: Audit or Enforce.
  - target:
      labelSelector: karplint/rule=ami-alias-latest
    patch: |-
      - { op: replace, path: /spec/rules/0/validate/failureAction, value: Enforce }
  # Exclude namespaces.
  - target:
      kind: ClusterPolicy
    patch: |-
      - op: add
        path: /spec/rules/0/exclude
        value: { any: [{ resources: { namespaces: [kube-system, sandbox] } }] }
