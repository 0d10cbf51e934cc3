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
  - 'custom-unregistered-taint-unconfirmed: drop user_data_has_content (aae8.2)'

A literal that the long pattern after it cannot match without, and that is far cheaper to look for:
  - 'may_call_bootstrap: drop user_data contains "/etc/eks/bootstrap.sh" (06ed.0)'
  - 'may_call_bootstrap: drop user_data contains "<<" (6ccc.0)'
  - 'parts_are_certain: drop user_data contains "<<" (6927.0)'
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "<<" (d1a9.0)'
  - 'may_call_bootstrap: drop user_data contains "<<" (3370.0)'
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "/etc/eks/bootstrap.sh" (cd7e.0)'
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "<<" (b746.0)'
  - 'nodeconfig-max-pods-flag: drop user_data contains "--max-pods" (6184.1)'
  - 'has_node_config_part: drop user_data contains "application/node.eks.aws" (2801.0)'
  - 'nodeadm_flag_may_keep_unregistered: drop user_data contains "--register-with-taints" (9e34.0)'
  - 'mentions_node_config: drop user_data contains "NodeConfig" (077e.0)'
  - 'nodeadm_has_taints_flag: drop user_data contains "--register-with-taints" (a2ac.0)'
  - 'userdata-setting-overwritten: drop user_data contains "maxPods" (a916.1)'
  - 'userdata-setting-overwritten: drop user_data contains "max-pods" (dd43.1)'
  - 'al2023-uses-al2-paths: drop any(user_data contains "-config.", user_data contains "Environment=") (0ad7.1)'
  - 'kubelet-label-rejected: drop user_data contains "node-label" (da04.0)'
  - 'userdata-taints-discarded: drop user_data contains "registerWithTaints" (0fd6.1)'
  - 'userdata-unregistered-taint-redundant: drop user_data contains "registerWithTaints" (40d9.1)'
  - 'taints_flag_is_repeated: drop user_data contains "--register-with-taints" (7c35.0)'
  - 'kubelet-taint-malformed: drop user_data contains "--register-with-taints" (3c7c.0)'
  - 'kubelet-taint-malformed: drop user_data contains ", " (e50c.0)'
  - 'custom-unregistered-taint-wrong-effect: drop user_data contains "karpenter.sh/unregistered" (b95f.2)'
  - 'registers_unregistered_taint: drop user_data contains "karpenter.sh/unregistered" (6433.0)'
  - 'has_wrong_type_for_bottlerocket: drop user_data contains "sysctl" (22cc.0)'
  - 'has_wrong_type_for_bottlerocket: drop user_data contains "-containers" (1087.0)'

The short end of the long pattern after it, which spares most scripts the search for a command:
  - 'kubelet-extra-args-unquoted-variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (3e39.0)'
  - 'kubelet_flag_follows_value: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (a610.0)'
  - 'kubelet-flag-unknown: drop user_data ~ --(?:register-with-taint|register-taint… (0091.0)'
  - 'kubelet-flag-unknown: drop user_data ~ --(?:register-with-taint|register-taint… (d940.0)'
  - 'extra_args_are_unparsable: drop user_data ~ [\x{2013}\x{2014}\x{2018}\x{2019}\x{201… (4ac0.0)'
  - 'extra_args_are_unparsable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (163c.0)'
  - 'extra_args_are_unparsable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (2b32.0)'
  - 'extra_args_quote_variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (39d5.0)'
  - 'extra_args_are_unparsable: drop user_data ~ --[a-z]+(?:-[a-z]+){0,5}=(?:-?(?:[$%,.-… (ce0e.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (967c.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (e9fa.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (c1b6.0)'
  - 'kubelet-extra-args-single-quote: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (8a3f.0)'
  - 'extra_args_quote_braced_variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (1d8e.0)'
  - 'extra_args_are_repeated: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (4581.0)'
  - 'taints_flag_is_repeated: drop user_data ~ --register-with-taints[ =](?:[^\n#&;\\\… (fdcd.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =](?:\\?["''])*(… (0ddc.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =](?:\\?["''])*(… (88bd.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =][^\t\n\f\r ,]… (cc43.0)'
