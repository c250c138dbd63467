# Opens an upgrade pull request for each cluster that has a newer version, and an issue if a cluster has drifted.
# It applies nothing. Turn on "Allow GitHub Actions to create and approve pull requests" in the repository's settings.
name: nodepool upgrades and drift
on:
  schedule:
    - cron: 17 6 * * 1-5
permissions: {}
jobs:
  nodepool:
    runs-on: ubuntu-latest
    environment: nodepool
    concurrency: nodepool-schedule
    timeout-minutes: 30
    permissions: {actions: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
