"One test of the key spares the table of shapes, which tests each key again":
  - "requirement-value-never-matches: drop requirement.key ~ (?:/capacity-type|/instance-family|/ins… (1fe4.0)"
  - "requirement-value-never-matches: drop expression.key ~ (?:/capacity-type|/instance-family|/ins… (d399.0)"
  - "requirement-value-never-matches: drop expression.key ~ (?:/capacity-type|/instance-family|/ins… (92c8.0)"
  - "requirement-value-never-matches: drop requirement.key ~ (?:/capacity-type|/instance-family|/ins… (47f6.0)"
  - "requirement-value-never-matches: drop expression.key ~ (?:/capacity-type|/instance-family|/ins… (0420.0)"
  - "requirement-value-never-matches: drop expression.key ~ (?:/capacity-type|/instance-family|/ins… (d56c.0)"
  - "requirement-value-impossible: drop requirement.key ~ (?:/capacity-type|/instance-family|/ins… (bf24.0)"
  - "requirement-value-impossible: drop requirement.key ~ (?:/capacity-type|/instance-family|/ins… (f958.0)"
"The API server refuses a pod whose In has no values":
  - "requirement-value-never-matches: drop some(expression.values, true) (68d7.1)"
  - "requirement-value-never-matches: drop some(expression.values, true) (2e0f.1)"
"Needs a pod with Gt or Lt, which the cost test would grow to several values, and the API server then refuses":
  - "requirement-value-never-matches: drop expression.operator in In|NotIn (d399.1)"
  - "requirement-value-never-matches: drop all(expression.key in karpenter.k8s.aws/instance-memory|eks.a…, expression.oper… (5ef4.1)"
  - "requirement-value-never-matches: drop expression.operator in In|NotIn (0420.1)"
  - "requirement-value-never-matches: drop all(expression.key in karpenter.k8s.aws/instance-memory|eks.a…, expression.oper… (054c.1)"
