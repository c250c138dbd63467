# Applies what is left of approved plans once their window is open and their jobs have ended, and puts pools to sleep
# and wakes them. With nothing to do, it contacts no cluster.
name: nodepool resume
on:
  schedule:
    - cron: 7 * * * *
  workflow_dispatch:
permissions: {}
jobs:
  resume:
    runs-on: ubuntu-latest # must be able to reach your hosts
    environment: nodepool # store the secrets there, and restrict it to the default branch
    permissions: {actions: read, checks: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          command: resume
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
          time-limit: 5h30m
