exports:
  .:
    - DEFAULT_KARPENTER_VERSION
    - FIXABLE_RULES
    - HERE
    - Refusal
    - all
    - any
    - checkFiles
    - checkObjects
    - checkText
    - choose
    - compile
    - configSchema
    - divergingFrom
    - either
    - entriesAt
    - explainLog
    - fixFiles
    - hours
    - kind
    - loadPolicy
    - lookUp
    - minutes
    - model
    - native
    - noneOf
    - not
    - number
    - oneOrMore
    - only
    - optional
    - related
    - relatedInNamespace
    - repeat
    - rule
    - rules
    - seconds
    - seq
    - text
    - texts
    - variant
    - view
    - whole
    - withFields
    - zeroOrMore
  ./resources:
    - anyUserData
    - autoscaler
    - cronJob
    - daemonSet
    - deployment
    - disruptionBudget
    - job
    - nodeClass
    - nodeClassV1
    - nodeClassV1beta1
    - nodePool
    - nodePoolV1
    - nodePoolV1beta1
    - nodeTemplate
    - pod
    - provisioner
    - replicaSet
    - scheduledWorkload
    - statefulSet
    - workload
  ./shell:
    - COMMAND_END
    - COMMAND_START
    - GAP
    - WORD
    - WORDS
    - literalWord
    - mayQuoteCommand
  ./karplint.schema.json: []
  ./dist/*: []
  ./package.json: []
commands:
  check:
    - --preset
    - --karpenter-version
    - --kubernetes-version
    - --config
    - --no-config
    - --no-own-rules
    - --complete
    - --render
    - --values
    - --rendered
    - --format
    - --fail-on
    - --fix
    - --dry-run
    - --diff
    - --allow-empty
    - --help
  pools:
    - --preset
    - --karpenter-version
    - --kubernetes-version
    - --config
    - --no-config
    - --no-own-rules
    - --complete
    - --render
    - --values
    - --rendered
    - --format
    - --help
  explain:
    - --preset
    - --karpenter-version
    - --kubernetes-version
    - --config
    - --no-config
    - --no-own-rules
    - --in
    - --format
    - --help
  build:
    - --preset
    - --karpenter-version
    - --kubernetes-version
    - --config
    - --no-config
    - --no-own-rules
    - --out
    - --help
  test:
    - --preset
    - --karpenter-version
    - --kubernetes-version
    - --config
    - --no-config
    - --no-own-rules
    - --help
  help:
    - --version
    - --help
action inputs:
  - paths
  - working-directory
  - format
  - output
  - fail-on
  - preset
  - karpenter-version
  - kubernetes-version
  - config
  - own-rules
  - complete
  - render
  - values
report fields:
  - findings
  - skipped
  - notes
  - summary
  - summary.files
  - summary.resources
  - summary.withoutRules
  - findings.rule
  - findings.severity
  - findings.message
  - findings.remedy
  - findings.file
  - findings.line
  - findings.column
  - findings.path
  - findings.resource
  - findings.fixable
results:
  - check exits 1
  - test exits 0
  - error required-tags manifests/karpenter.yaml:10
  - error pool-team-differs manifests/karpenter.yaml:20
  - error instance-family-not-allowed manifests/karpenter.yaml:21
  - warning pdb-never-allows-eviction manifests/settings.yaml:4
  - error required-tags manifests/settings.yaml:14
  - error ami-alias-latest manifests/settings.yaml:16
  - error instance-family-not-allowed manifests/settings.yaml:27
silences:
  - pdb-never-allows-eviction ignored
  - expire-after-too-short short-lived
files:
  .helmignore: []
  .karplint-files: []
  Chart.yaml: []
  admission/kustomization.yaml: []
  components/disregard-ignore-annotation/kustomization.yaml: []
  components/enforce/kustomization.yaml: []
  components/v1-only/kustomization.yaml: []
  conftest/main.rego: []
  conftest/shared.rego: []
  gatekeeper/constraints/kustomization.yaml: []
  gatekeeper/sync/kustomization.yaml: []
  gatekeeper/sync/sync-set.yaml:
    - karplint
  gatekeeper/templates/kustomization.yaml: []
  kyverno-rbac/cluster-role.yaml:
    - karplint-kyverno
  kyverno-rbac/kustomization.yaml: []
  kyverno/.helmignore: []
  kyverno/Chart.yaml: []
  kyverno/cluster-policies/kustomization.yaml: []
  kyverno/templates/_options.tpl: []
  kyverno/templates/cluster-role.yaml: []
  kyverno/templates/policies.yaml: []
  kyverno/validating-policies/kustomization.yaml: []
  kyverno/values.schema.json: []
  kyverno/values.yaml: []
  rules.json: []
  schema/karpenter.schema.json: []
  templates/_options.tpl: []
  templates/policies.yaml: []
  values.schema.json: []
  values.yaml: []
  wasm/policy.wasm: []
rules:
  - files:
      admission/<id>.yaml:
        - karplint-<id>
      conftest/rules/<id>.rego: []
      gatekeeper/constraints/<id>.yaml:
        - karplint-<id>
      gatekeeper/templates/<id>.yaml:
        - karplint<id without dashes>
      kyverno/cluster-policies/<id>.yaml:
        - karplint-<id>
      kyverno/validating-policies/<id>.yaml:
        - karplint-<id>
    ids:
      - al2023-calls-bootstrap-sh
      - al2023-register-with-taints-flag
      - al2023-taints-flag-replaces-pool-taints
      - al2023-userdata-not-nodeconfig
      - al2023-uses-al2-paths
      - ami-alias-al2-retired
      - ami-alias-latest
      - ami-alias-version-malformed
      - ami-family-name-mismatch
      - ami-selector-too-wide
      - ami-ssm-parameter-misused
      - ami-ssm-parameter-not-alone
      - annotation-not-read
      - api-version-removed
      - auto-mode-instances-too-small
      - block-device-incomplete
      - bootstrap-argument-ignored
      - bootstrap-called-twice
      - bottlerocket-data-volume-not-sized
      - bottlerocket-raid0-set-up-twice
      - bottlerocket-raid0-too-old
      - bottlerocket-setting-dropped
      - bottlerocket-setting-wrong-type
      - bottlerocket-toml-invalid
      - budget-always-zero
      - budget-schedule-invalid
      - budget-unlimited-outside-window
      - custom-family-no-cluster-join
      - custom-family-no-cluster-join-visible
      - custom-family-no-userdata
      - custom-family-no-userdata-private-image
      - custom-family-setting-not-applied
      - custom-unregistered-taint-missing
      - custom-unregistered-taint-wrong-effect
      - do-not-disrupt-misplaced
      - do-not-disrupt-on-daemonset
      - do-not-disrupt-value-ignored
      - duration-undecodable
      - ebs-option-invalid
      - expire-after-too-short
      - expire-after-too-short-to-start
      - imds-disabled
      - imds-disabled-custom-or-windows
      - imds-exposed-to-pods
      - instance-profile-arn
      - kubelet-extra-args-single-quote
      - kubelet-extra-args-split
      - kubelet-extra-args-unexpanded-variable
      - kubelet-extra-args-unparsable
      - kubelet-extra-args-unquoted-variable
      - kubelet-field-ignored-by-family
      - kubelet-flag-repeated
      - kubelet-flag-unknown
      - kubelet-label-rejected
      - kubelet-taint-malformed
      - kubelet-value-wrong-unit
      - limit-key-unknown
      - limits-ineffective
      - mime-content-dropped
      - mime-malformed
      - mime-malformed-for-nodeadm
      - mime-text-outside-parts
      - mime-unterminated
      - mime-unterminated-for-nodeadm
      - min-values-unreachable
      - node-grace-too-short
      - nodeclass-ref-wrong-type
      - nodeconfig-max-pods-flag
      - nodes-never-replaced
      - pdb-never-allows-eviction
      - pod-prefers-removed-label
      - pod-selects-removed-label
      - pod-selects-restricted-label
      - pod-tolerates-disruption-taint
      - requirement-key-not-a-constraint
      - requirement-value-impossible
      - requirement-value-never-matches
      - requirements-contradict
      - root-device-name-mismatch
      - startup-taint-in-taints
      - taint-duplicated
      - unregistered-taint-in-nodepool
      - userdata-base64
      - userdata-encoded-twice
      - userdata-format-mismatch
      - userdata-missing-shebang
      - userdata-near-size-limit
      - userdata-powershell-tags-doubled
      - userdata-script-not-executable
      - userdata-setting-overwritten
      - userdata-taints-discarded
      - userdata-too-large
      - v1beta1-kubelet-annotation
      - windows-bootstrap-called-twice
  - files: {}
    ids:
      - ami-alias-unsupported-on-cluster
      - ami-release-not-pinned
      - api-version-deprecated
      - api-version-too-new
      - autoscaler-annotation-not-read
      - bottlerocket-name-matches-gpu-variant
      - bottlerocket-setting-unknown
      - bottlerocket-settings-refused
      - bottlerocket-toml-undecodable
      - budget-cap-depends-on-date
      - budget-turns-disruption-off
      - budget-window-never-opens
      - budget-windows-leave-gap
      - capacity-type-unconstrained
      - constraint-violated
      - custom-unregistered-taint-missing-fatal
      - custom-unregistered-taint-unconfirmed
      - daemonset-removes-lasting-taint
      - do-not-disrupt-false-blocks-node
      - do-not-disrupt-overridden-on-some-pools
      - eksctl-bootstrap-wrong-cluster
      - eksctl-override-drops-taints
      - empty-nodes-never-removed
      - expiry-ignores-budget
      - field-misplaced
      - field-missing
      - field-misspelt
      - field-too-new
      - field-unknown
      - gpu-quantity-zero
      - image-architecture-fits-no-instance-type
      - imds-hop-limit-admits-pods
      - key-repeated
      - kubelet-flag-repeated-needlessly
      - limit-zero
      - limits-missing
      - long-job-can-be-consolidated
      - max-pods-above-eni-limit
      - max-pods-above-some-eni-limits
      - min-values-above-distinct-values
      - min-values-above-instance-types
      - min-values-above-known-instance-types
      - no-instance-type-left
      - no-known-instance-type-left
      - nodeconfig-field-ignored
      - nodeconfig-invalid
      - nodepool-architecture-open-on-one-image
      - pod-selects-node-by-name
      - pod-tolerates-retired-taint
      - tiny-instances-allowed
      - unregistered-startup-taint-redundant
      - userdata-setting-replaced
      - userdata-template-unrendered
      - userdata-unregistered-taint-redundant
      - v1beta1-kubelet-annotation-blocks-upgrade
      - v1beta1-kubelet-annotation-fatal
      - value-invalid
      - value-wrong-type
      - workload-fits-no-instance-type
      - workload-selects-undefined-label
      - zone-unlikely-to-exist
  - files:
      conftest/rules/<id>.rego: []
      gatekeeper/constraints/<id>.yaml:
        - karplint-<id>
      gatekeeper/templates/<id>.yaml:
        - karplint<id without dashes>
      kyverno/cluster-policies/<id>.yaml:
        - karplint-<id>
    ids:
      - cilium-startup-taint-not-declared
      - device-plugin-misses-taint
      - do-not-disrupt-overridden
      - do-not-disrupt-stalls-expiry
      - nodeclass-ref-not-found
      - nodepool-platform-mismatch
      - nodepool-taint-arrives-after-pods
      - nodepool-taint-not-in-custom-userdata
      - pdb-leaves-no-headroom
      - pod-grace-exceeds-node-grace
      - pod-matches-multiple-pdbs
      - workload-matches-no-nodepool
  - files:
      conftest/rules/<id>.rego: []
    ids:
      - old-api-field-pruned
  - files:
      admission/<id>.yaml:
        - karplint-<id>
      gatekeeper/constraints/<id>.yaml:
        - karplint-<id>
      gatekeeper/templates/<id>.yaml:
        - karplint<id without dashes>
      kyverno/cluster-policies/<id>.yaml:
        - karplint-<id>
      kyverno/validating-policies/<id>.yaml:
        - karplint-<id>
    ids:
      - placeholder-not-rendered
  - files:
      conftest/rules/<id>.rego: []
      gatekeeper/constraints/<id>.yaml:
        - karplint-<id>
      gatekeeper/templates/<id>.yaml:
        - karplint<id without dashes>
    ids:
      - userdata-startup-taint-not-in-nodepool
      - userdata-taint-not-in-nodepool
