# The workflow for GKE. It logs in with OIDC (Workload Identity Federation), so it needs no secret. Allow only the subject
# PREFIX:environment:nodepool to use the service account, and restrict that environment to the default branch.
# PREFIX is repo:OWNER@ID/REPO@ID, or repo:OWNER/REPO in an older repository. To print it, run:
#   gh api repos/OWNER/REPO/actions/oidc/customization/sub
name: nodepool
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, closed]
  pull_request_review:
    types: [submitted]
  merge_group:
  issue_comment:
    types: [created]
  push:
    branches: [main]
    paths: [nodepools.*]
  workflow_dispatch: # the check job starts this, to plan a pull request or to process a review
    inputs:
      pull-request:
        description: The number of a pull request to plan
      review-id:
        description: The id of one of its reviews to process
permissions: {}
jobs:
  check: # needs no credentials: validates the files, sets the commit status, and starts the plan
    if: >-
      github.event_name == 'pull_request' || github.event_name == 'merge_group' ||
      contains(github.event.review.body, '/deploy')
    runs-on: ubuntu-latest
    permissions: {actions: write, contents: read, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          autoplan: true
  stop: # needs no credentials, so it never waits for the runner that an apply is using
    if: startsWith(github.event.comment.body, '/deploy pool stop')
    runs-on: ubuntu-latest
    permissions: {actions: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          command: stop
  deploy:
    if: >-
      github.event_name == 'push' || github.event_name == 'workflow_dispatch' ||
      contains(github.event.comment.body, '/deploy')
    runs-on: ubuntu-latest
    environment: nodepool
    permissions:
      actions: read
      checks: read
      contents: write
      id-token: write
      issues: write
      pull-requests: write
      statuses: write
    steps:
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.GOOGLE_WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GOOGLE_SERVICE_ACCOUNT }}
      - uses: google-github-actions/setup-gcloud@v3
      - uses: org/nodepool-action@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          review-id: ${{ inputs.review-id }}
          time-limit: 5h30m
