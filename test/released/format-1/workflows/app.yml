# For a repository that has the Probot app, in place of nodepool.yml. The app checks pull requests, and starts this
# workflow for each command. It finds the workflow by its comment-id line, so the file may have any name.
name: nodepool
run-name: nodepool ${{ inputs.comment-id }} # how the app tells that a comment has had its run
on:
  workflow_dispatch:
    inputs:
      comment-id:
        description: The comment to act on. The app fills it in.
        required: true
  push:
    branches: [main]
    paths: [nodepools.*]
permissions: {}
jobs:
  deploy:
    runs-on: ubuntu-latest # must be able to reach your hosts
    environment: nodepool # keep the secrets there, and limit it to the default branch
    permissions: {actions: read, checks: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          comment-id: ${{ inputs.comment-id }}
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
          time-limit: 5h30m
