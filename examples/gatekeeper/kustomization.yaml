# Every option at once: keep those that you need. Install dist/gatekeeper/templates first, then this.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../dist/gatekeeper/sync
  - ../../dist/gatekeeper/constraints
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
  # Change a rule's action: dryrun, warn or deny.
  - target:
      labelSelector: karplint/rule=ami-alias-latest
    patch: |-
      - { op: replace, path: /spec/enforcementAction, value: deny }
  # Exclude namespaces.
  - target:
      group: constraints.gatekeeper.sh
    patch: |-
      - { op: add, path: /spec/match/excludedNamespaces, value: [kube-system, sandbox] }
