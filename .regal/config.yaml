rules:
  idiomatic:
    # conftest runs only package main, wherever its files are, and each further package slows it.
    directory-package-mismatch:
      level: ignore
    # Every helper has variables for parameters, so that all its clauses read alike whatever each one tests.
    equals-pattern-matching:
      level: ignore
  performance:
    # An assignment is also the test that a value is present, and the order of tests is the rule's: cheap ones first.
    defer-assignment:
      level: ignore
    # The same holds for a test inside a loop: moved ahead of it, it would run even when the loop is empty.
    non-loop-expression:
      level: ignore
    # A list is judged a member at a time. Each member then has caches of its own, which is what `with` is for here.
    with-outside-test-context:
      level: ignore
  style:
    # Rego has no way to wrap a pattern or a message without building it anew at each evaluation.
    line-length:
      level: ignore
    # What makes a body long is a set written one member a line, such as the kinds that a rule covers.
    rule-length:
      level: ignore
    # shared.rego holds whatever two rules use. Splitting it by length would not help a reader.
    file-length:
      level: ignore
