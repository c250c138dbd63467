rules:
  unpinned-uses:
    config:
      policies:
        # These publishers recommend their major version tags. Any other action must be pinned to a commit.
        actions/*: ref-pin
        google-github-actions/*: ref-pin
        org/nodepool-action: ref-pin
        '*': hash-pin
