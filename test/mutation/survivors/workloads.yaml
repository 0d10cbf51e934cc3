"Settles a protected pod early: with the real key, the later tests fail anyway":
  - "annotation-not-read: drop not(key == \"karpenter.sh/do-not-disrupt\") (28c2.1)"
  - 'annotation-not-read: drop key == "karpenter.sh/do-not-disrupt" (8382.0)'
