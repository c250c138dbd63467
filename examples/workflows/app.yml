# Replaces nodepool.yml in a repository that uses the Probot app. The app validates pull requests, and dispatches this
# workflow for each command, review and plan. It finds the workflow by its comment-id input, so the file can have any name.
name: nodepool
run-name: nodepool ${{ inputs.comment-id }} # lets the app see that a run already exists for a comment
on:
  workflow_dispatch:
    inputs:
      comment-id:
        description: The id of the comment to process. The app sets it.
      stop:
        description: Whether that comment is a stop. The app sets it.
        type: boolean
      pull-request:
        description: The number of a pull request to plan. The app sets it.
      review-id:
        description: The id of one of its reviews to process. The app sets it.
  push:
    branches: [main]
    paths: [nodepools.*]
permissions: {}
jobs:
  stop: # needs no credentials, so it never waits for the runner that an apply is using
    if: inputs.stop
    runs-on: ubuntu-latest
    permissions: {actions: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          command: stop
          comment-id: ${{ inputs.comment-id }}
  deploy:
    if: ${{ !inputs.stop }}
    runs-on: ubuntu-latest # must be able to reach your hosts
    environment: nodepool # store the secrets there, and restrict it to the default branch
    permissions: {actions: read, checks: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          comment-id: ${{ inputs.comment-id }}
          autoplan: true # tells the app to have pull requests planned
          pull-request: ${{ inputs.pull-request }}
          review-id: ${{ inputs.review-id }}
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
          time-limit: 5h30m
