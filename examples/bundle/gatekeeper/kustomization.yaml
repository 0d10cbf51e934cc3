# Every option at once: keep those that you need. Install dist/bundle/gatekeeper/templates first, then this.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../dist/bundle/gatekeeper/sync
  - ../../../dist/bundle/gatekeeper/constraints
  # A constraint has one action, so a rule with another action needs its own constraint from here.
  - ../../../dist/bundle/gatekeeper/constraints-by-rule
components:
  # Refuse what breaks a rule of severity error.
  - ../../../dist/components/enforce
  # Do not let karplint/ignore exempt an object.
  - ../../../dist/components/disregard-ignore-annotation
patches:
  # Turn rules off in the bundle, by the id of a fault or a case.
  - target:
      group: constraints.gatekeeper.sh
      labelSelector: "!karplint/rule"
    patch: |-
      - { op: replace, path: /spec/parameters/turnedOff, value: [unregistered-taint-in-nodepool, ami-alias-latest] }
  # Change a rule's action: turn it off above, keep only its own constraint, and set dryrun, warn or deny.
  - target:
      labelSelector: karplint/rule,karplint/rule notin (ami-alias-latest)
    patch: |-
      { $patch: delete, apiVersion: v1, kind: Any, metadata: { name: any } }
  - target:
      labelSelector: karplint/rule=ami-alias-latest
    patch: |-
      - { op: replace, path: /spec/enforcementAction, value: deny }
  # Exclude namespaces.
  - target:
      group: constraints.gatekeeper.sh
    patch: |-
      - { op: add, path: /spec/match/excludedNamespaces, value: [kube-system, sandbox] }
