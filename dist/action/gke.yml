# The workflow for GKE. It logs in with OIDC (Workload Identity Federation), so it needs no secret. Allow only the subject
# PREFIX:environment:nodepool to use the service account, and restrict that environment to the default branch.
# PREFIX is repo:OWNER@ID/REPO@ID, or repo:OWNER/REPO in an older repository. To print it, run:
#   gh api repos/OWNER/REPO/actions/oidc/customization/sub
name: nodepool
on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  merge_group:
  issue_comment:
    types: [created]
  push:
    branches: [main]
    paths: [nodepools.*]
permissions: {}
jobs:
  check:
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    permissions: {contents: read, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
  deploy:
    if: github.event_name == 'push' || startsWith(github.event.comment.body, '/deploy')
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
          time-limit: 5h30m
