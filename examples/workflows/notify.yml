# Checks for drift each weekday, and sends a Slack message that links to the plan. The same step works in any job.
name: nodepool drift
on:
  schedule:
    - cron: 41 7 * * 1-5
permissions: {}
jobs:
  drift:
    runs-on: ubuntu-latest
    environment: nodepool
    permissions: {actions: read, contents: write, issues: write, pull-requests: read, statuses: write}
    steps:
      - id: nodepool
        uses: org/nodepool-action@v1
        with:
          command: drift
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
      - name: Notify
        if: ${{ !cancelled() && steps.nodepool.outputs.thread-url && steps.nodepool.outputs.headline }}
        env:
          TEXT: 'nodepool ${{ steps.nodepool.outputs.result }}: ${{ steps.nodepool.outputs.headline }}. ${{ steps.nodepool.outputs.thread-url }}'
          WEBHOOK: ${{ secrets.SLACK_WEBHOOK_URL }}
        run: jq -n '{text:env.TEXT}' | curl --fail --silent --show-error --json @- "$WEBHOOK"
