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
