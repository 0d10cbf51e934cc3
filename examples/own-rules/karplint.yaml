ruleFiles:
  - rules/
rules:
  pool-team-differs: error
# The fixtures are faulty on purpose.
exclude:
  - rules/
