# The GitHub App's manifest: its events and permissions. docs/app.md explains how to register and run it.
name: nodepool
description: Checks node pool files on pull requests, and hands /deploy comments to the repository's own workflow
public: false

default_events:
  - issue_comment
  - merge_group
  - pull_request
  - pull_request_review

default_permissions:
  actions: write # dispatch the workflow, and check whether a comment already has a run
  checks: write # the check and its annotations
  contents: read # the workflows, the pools files, the policy and the state branch
  issues: write # reactions and replies on issues
  merge_queues: read # receive merge_group
  metadata: read # a commenter's role
  pull_requests: write # reactions and replies on pull requests
  statuses: write # nodepool/apply
