It spares the YAML parser text in which it would find no NodeConfig:
  - 'userdata-setting-replaced: drop may_hold_node_config (dba7.1)'
  - 'may_hold_node_config: drop user_data contains "application/node.eks.aws" (3d27.1)'
  - 'nodeconfig-field-ignored: drop may_hold_node_config (1494.1)'

Only the checker makes this kind, and a fixture has to be an object that the API server takes:
  - 'goes_straight_to_nodeadm: drop is UserData v1 (ae34.1)'
  - 'reads_mime: drop is UserData v1 (def5.4)'

It keeps the search for comments within CEL's cost limit, and only over 64 KB of them would show it:
  - 'userdata-too-large: drop convert(.userData) > 65536 (cd02.1)'

User data with no pod limit is also caught for lacking the setting, and the other settings need this test:
  - 'custom-family-setting-not-applied: drop some(findAll(user_data), true) (4013.1)'

Empty user data hides no taints, and the rule that shares this helper needs the test:
  - 'custom-unregistered-taint-unconfirmed: drop user_data_has_content (86b6.2)'

A literal that the long pattern after it cannot match without, and that is far cheaper to look for:
  - 'may_call_bootstrap: drop user_data contains "/etc/eks/bootstrap.sh" (4d9d.0)'
  - 'may_call_bootstrap: drop user_data contains "<<" (f502.0)'
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "/etc/eks/bootstrap.sh" (aa03.0)'
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "<<" (4d4d.0)'
  - 'nodeconfig-max-pods-flag: drop user_data contains "--max-pods" (a771.1)'
  - 'has_node_config_part: drop user_data contains "application/node.eks.aws" (1c32.0)'
  - 'nodeadm_flag_may_keep_unregistered: drop user_data contains "--register-with-taints" (9e34.0)'
  - 'mentions_node_config: drop user_data contains "NodeConfig" (077e.0)'
  - 'nodeadm_has_taints_flag: drop user_data contains "--register-with-taints" (a2ac.0)'
  - 'userdata-setting-overwritten: drop user_data contains "maxPods" (4f16.1)'
  - 'userdata-setting-overwritten: drop user_data contains "max-pods" (dd43.1)'
  - 'al2023-uses-al2-paths: drop any(user_data contains "-config.", user_data contains "Environment=") (0ad7.1)'
  - 'kubelet-label-rejected: drop user_data contains "node-label" (c214.0)'
  - 'userdata-taints-discarded: drop user_data contains "registerWithTaints" (e0d3.1)'
  - 'userdata-unregistered-taint-redundant: drop user_data contains "registerWithTaints" (edda.1)'
  - 'taints_flag_is_repeated: drop user_data contains "--register-with-taints" (3642.0)'
  - 'kubelet-taint-malformed: drop user_data contains "--register-with-taints" (960d.0)'
  - 'kubelet-taint-malformed: drop user_data contains ", " (4372.0)'
  - 'custom-unregistered-taint-wrong-effect: drop user_data contains "karpenter.sh/unregistered" (c1cf.2)'
  - 'registers_unregistered_taint: drop user_data contains "karpenter.sh/unregistered" (6433.0)'
  - 'has_wrong_type_for_bottlerocket: drop user_data contains "sysctl" (22cc.0)'
  - 'has_wrong_type_for_bottlerocket: drop user_data contains "-containers" (1087.0)'

The short end of the long pattern after it, which spares most scripts the search for a command:
  - 'kubelet-extra-args-unquoted-variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (2226.0)'
  - 'kubelet_flag_follows_value: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (6422.0)'
  - 'kubelet-flag-unknown: drop user_data ~ --(?:register-with-taint|register-taint… (1d22.0)'
  - 'kubelet-flag-unknown: drop user_data ~ --(?:register-with-taint|register-taint… (458f.0)'
  - 'extra_args_are_unparsable: drop user_data ~ [\x{2013}\x{2014}\x{2018}\x{2019}\x{201… (fb89.0)'
  - 'extra_args_are_unparsable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (3af1.0)'
  - 'extra_args_are_unparsable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (3c78.0)'
  - 'extra_args_quote_variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (f5ac.0)'
  - 'extra_args_are_unparsable: drop user_data ~ --[a-z]+(?:-[a-z]+){0,5}=(?:-?(?:[$%,.-… (5db8.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (2d40.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (a2f4.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (2245.0)'
  - 'kubelet-extra-args-single-quote: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (e03a.0)'
  - 'extra_args_quote_braced_variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (26d3.0)'
  - 'extra_args_are_repeated: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (c48a.0)'
  - 'taints_flag_is_repeated: drop user_data ~ --register-with-taints[ =](?:[^\n#&;\\\… (2884.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =](?:\\?["''])*(… (3167.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =](?:\\?["''])*(… (27d5.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =][^\t\n\f\r ,]… (02b9.0)'
