# Every option at once: keep those that you need. Install with kubectl apply -k.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../dist/kyverno-rbac
  - ../../../dist/bundle/kyverno
  # A policy has one action, so a rule with another action needs its own policy from here.
  - ../../../dist/kyverno/validating-policies
components:
  # Refuse what breaks a rule of severity error.
  - ../../../dist/components/enforce
  # Do not let karplint/ignore exempt an object.
  - ../../../dist/components/disregard-ignore-annotation
patches:
  # Turn rules off in the bundle, by the id of a fault or a case.
  - target:
      kind: ValidatingPolicy
      labelSelector: karplint/layout=bundle
    patch: |-
      - { op: test, path: /spec/variables/1/name, value: turned_off }
      - op: replace
        path: /spec/variables/1/expression
        value: "['unregistered-taint-in-nodepool', 'ami-alias-latest']"
  # Change a rule's action: turn it off above, keep only its own policy, and set [Audit], [Warn, Audit] or [Deny, Audit].
  - target:
      labelSelector: karplint/rule,karplint/rule notin (ami-alias-latest)
    patch: |-
      { $patch: delete, apiVersion: v1, kind: Any, metadata: { name: any } }
  - target:
      kind: ValidatingPolicy
      labelSelector: karplint/rule=ami-alias-latest
    patch: |-
      - { op: replace, path: /spec/validationActions, value: [Deny, Audit] }
  # Exclude namespaces.
  - target:
      kind: ValidatingPolicy
    patch: |-
      - op: add
        path: /spec/matchConstraints/namespaceSelector
        value:
          matchExpressions:
            - { key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, sandbox] }
