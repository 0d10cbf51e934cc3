"The rest implies it, but it spares most objects the join":
  - 'pod-grace-exceeds-node-grace: drop orElse(.terminationGracePeriodSeconds, 30) * 1000 > 30000 (8588.0)'
  - 'pdb-leaves-no-headroom: drop is(.minAvailable) (f93d.0)'

"An In is weighed value by value first, so this branch would only repeat the work":
  - 'labels_rule_out_pool: drop not(expression.operator == "In") (e270.0)'

"In this use the operator is never In":
  - 'rejects_name: drop all(expression.operator == "In", not(some(expression.values, value == fixed_lab… (0cad.0)'
  - 'rejects_name: drop not(some(expression.values, value == fixed_label)) (f0d8.1)'

"The only other operators of a pod that take values, Gt and Lt, reject their own bound too":
  - 'rejects_name: drop expression.operator == "NotIn" (a87e.0)'
