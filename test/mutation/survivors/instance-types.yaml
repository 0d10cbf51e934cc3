"It spares a search of the cluster where no maxPods is set, which the table's test also needs":
  - 'max-pods-above-some-eni-limits: drop is(.maxPods) (ac4b.0)'
  - 'max-pods-above-eni-limit: drop is(.maxPods) (22b3.0)'

"The branch is for pools, and only a pool of EC2 instances has types to judge":
  - 'max-pods-needs-nitro: drop not(is EC2NodeClass v1) (2f73.0)'
  - 'max-pods-needs-nitro: drop is_aws_pool (cdde.0)'
  - 'max-pods-needs-nitro: drop is EC2NodeClass v1 (b2a4.0)'
  - 'is_own_node_class: drop is_aws_pool (6edd.2)'
  - 'max-pods-above-eni-limit: drop not(is EC2NodeClass v1) (be4d.0)'

"A lookup leaves out the resource itself, and here a pool looks up node classes":
  - 'max-pods-needs-nitro: drop not(all(.name == choose(is EC2NodeClass v1|EC2NodeClass v1beta1|AW…, .name, nul… (c8e8.0)'
  - 'max-pods-above-eni-limit: drop not(all(.name == choose(is EC2NodeClass v1|EC2NodeClass v1beta1|AW…, .name, nul… (e1b2.0)'
  - 'max-pods-above-eni-limit: drop .name == choose(is EC2NodeClass v1|EC2NodeClass v1beta1|AW…, .name, null) (d0c6.0)'
  - 'max-pods-above-eni-limit: drop EC2NodeClass.kind == choose(is EC2NodeClass v1|EC2NodeClass v1beta1|AW…, .kind,… (d0c6.1)'
  - 'max-pods-above-eni-limit: negate .name == choose(is EC2NodeClass v1|EC2NodeClass v1beta1|AW…, .name, null) (cd45)'
  - 'max-pods-above-eni-limit: negate EC2NodeClass.kind == choose(is EC2NodeClass v1|EC2NodeClass v1beta1|AW…, .kind,… (f30f)'
