# Every option at once: keep those that you need. Install with kubectl apply -k.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../dist/admission
components:
  # Refuse what breaks a rule of severity error.
  - ../../dist/components/enforce
  # Do not let karplint/ignore exempt an object.
  - ../../dist/components/disregard-ignore-annotation
patches:
  # Turn a rule off.
  - target:
      labelSelector: karplint/rule=unregistered-taint-in-nodepool
    patch: |-
      { $patch: delete, apiVersion: v1, kind: Any, metadata: { name: any } }
  # Change a rule's action: [Audit], [Warn, Audit] or [Deny, Audit].
  - target:
      kind: ValidatingAdmissionPolicyBinding
      labelSelector: karplint/rule=ami-alias-latest
    patch: |-
      - { op: replace, path: /spec/validationActions, value: [Deny, Audit] }
  # Exclude namespaces.
  - target:
      kind: ValidatingAdmissionPolicy
    patch: |-
      - op: add
        path: /spec/matchConstraints/namespaceSelector
        value:
          matchExpressions:
            - { key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, sandbox] }
