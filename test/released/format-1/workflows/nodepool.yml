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
  check: # no credentials: validates the files and sets the status
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    permissions: {contents: read, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
  deploy:
    if: github.event_name == 'push' || startsWith(github.event.comment.body, '/deploy')
    runs-on: ubuntu-latest # must be able to reach your hosts
    environment: nodepool # keep the secrets there, and limit it to the default branch
    permissions: {actions: read, checks: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
          time-limit: 5h30m
