"It spares the YAML parser text in which it would find no NodeConfig":
  - 'may_hold_node_config: drop user_data contains "application/node.eks.aws" (3d27.1)'
  - 'userdata-setting-replaced: drop may_hold_node_config (50a6.1)'
  - 'nodeconfig-field-ignored: drop may_hold_node_config (8377.1)'

"Only the checker makes this kind, and a fixture has to be an object that the API server takes":
  - 'goes_straight_to_nodeadm: drop is UserData v1 (ae34.1)'
  - 'reads_mime: drop is UserData v1 (def5.4)'

"It keeps the search for comments within CEL's cost limit, and only over 64 KB of them would show it":
  - 'userdata-too-large: drop convert(.userData) > 65536 (cd02.1)'

"User data with no pod limit is also caught for lacking the setting, and the other settings need this test":
  - 'custom-family-setting-not-applied: drop some(findAll(user_data), true) (4013.1)'

"Empty user data hides no taints, and the rule that shares this helper needs the test":
  - 'custom-unregistered-taint-unconfirmed: drop user_data_has_content (6850.2)'
  - 'custom-unregistered-taint-unconfirmed: drop user_data_has_content (e237.2)'

"A literal that the long pattern after it cannot match without, and that is far cheaper to look for":
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "<<" (d1a9.0)'
  - 'may_call_bootstrap: drop user_data contains "<<" (3370.0)'
  - 'nodeadm_flag_may_keep_unregistered: drop user_data contains "--register-with-taints" (9e34.0)'
  - 'mentions_node_config: drop user_data contains "NodeConfig" (077e.0)'
  - 'nodeadm_has_taints_flag: drop user_data contains "--register-with-taints" (a2ac.0)'
  - 'userdata-setting-overwritten: drop user_data contains "max-pods" (dd43.1)'
  - 'registers_unregistered_taint: drop user_data contains "karpenter.sh/unregistered" (6433.0)'
  - 'has_wrong_type_for_bottlerocket: drop user_data contains "sysctl" (22cc.0)'
  - 'has_wrong_type_for_bottlerocket: drop user_data contains "-containers" (1087.0)'
  - 'may_call_bootstrap: drop user_data contains "/etc/eks/bootstrap.sh" (530c.0)'
  - 'may_call_bootstrap: drop user_data contains "<<" (01ea.0)'
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "/etc/eks/bootstrap.sh" (8ec3.0)'
  - 'may_call_bootstrap: drop group.overrideBootstrapCommand contains "<<" (0029.0)'
  - 'nodeconfig-max-pods-flag: drop user_data contains "--max-pods" (2fce.1)'
  - 'parts_are_certain: drop user_data contains "<<" (6204.0)'
  - 'al2023-uses-al2-paths: drop any(user_data contains "-config.", user_data contains "Environment=") (71a8.1)'
  - 'userdata-setting-overwritten: drop user_data contains "maxPods" (833e.1)'
  - 'kubelet-label-rejected: drop user_data contains "node-label" (30fb.0)'
  - 'has_node_config_part: drop user_data contains "application/node.eks.aws" (3c1b.0)'
  - 'userdata-taints-discarded: drop user_data contains "registerWithTaints" (d545.1)'
  - 'userdata-unregistered-taint-redundant: drop user_data contains "registerWithTaints" (5707.1)'
  - 'taints_flag_is_repeated: drop user_data contains "--register-with-taints" (61e3.0)'
  - 'kubelet-taint-malformed: drop user_data contains "--register-with-taints" (4d77.0)'
  - 'kubelet-taint-malformed: drop user_data contains ", " (2240.0)'
  - 'custom-unregistered-taint-wrong-effect: drop user_data contains "karpenter.sh/unregistered" (ad0e.2)'

"The short end of the long pattern after it, which spares most scripts the search for a command":
  - 'kubelet-extra-args-unquoted-variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (240d.0)'
  - 'kubelet_flag_follows_value: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (86ee.0)'
  - 'kubelet-flag-unknown: drop user_data ~ --(?:register-with-taint|register-taint… (68ac.0)'
  - 'kubelet-flag-unknown: drop user_data ~ --(?:register-with-taint|register-taint… (d951.0)'
  - 'extra_args_are_unparsable: drop user_data ~ [\x{2013}\x{2014}\x{2018}\x{2019}\x{201… (e68e.0)'
  - 'extra_args_are_unparsable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (719b.0)'
  - 'extra_args_are_unparsable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (1559.0)'
  - 'extra_args_quote_variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (0ff4.0)'
  - 'extra_args_are_unparsable: drop user_data ~ --[a-z]+(?:-[a-z]+){0,5}=(?:-?(?:[$%,.-… (5ae7.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (7175.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (a168.0)'
  - 'kubelet-label-rejected: drop user_data ~ --node-labels[ =](?:\\?["''])*(?:(?:-?(?… (5833.0)'
  - 'kubelet-extra-args-single-quote: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (1b35.0)'
  - 'extra_args_quote_braced_variable: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (44cd.0)'
  - 'extra_args_are_repeated: drop bootstrap_script ~ --kubelet-extra-args["'']?(?:\\\r?\n)*[\… (0f0c.0)'
  - 'taints_flag_is_repeated: drop user_data ~ --register-with-taints[ =](?:[^\n#&;\\\… (f8f5.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =](?:\\?["''])*(… (65f6.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =](?:\\?["''])*(… (b35f.0)'
  - 'kubelet-taint-malformed: drop user_data ~ --register-with-taints[ =][^\t\n\f\r ,]… (3d33.0)'
