karpenterVersion: 1.14
ruleFiles: [rules/]
exclude: [rules/]
baseline: baseline.json
clusters:
  blue:
    paths: [clusters/blue/, apps/]
    rules:
      ami-alias-latest: error
  green:
    paths: [clusters/green/]
    karpenterVersion: 1.3
    rules:
      pool-limit: off
