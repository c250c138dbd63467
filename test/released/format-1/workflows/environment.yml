# Approval by an environment's required reviewers. The first job posts the plan, and the second waits for them.
# Both environments hold the secrets and are limited to the default branch; only nodepool-apply has reviewers.
name: nodepool with reviewers
on:
  workflow_dispatch:
    inputs:
      targets:
        description: Clusters or cluster/pool names. All of them if empty.
      allow-delete:
        description: The targets whose nodes may be deleted
run-name: Apply ${{ inputs.targets || 'everything' }}, deleting from ${{ inputs.allow-delete || 'nothing' }}
permissions: {}
jobs:
  plan:
    runs-on: ubuntu-latest
    environment: nodepool
    permissions: {actions: read, contents: write, issues: write, pull-requests: read, statuses: write}
    outputs:
      plan-id: ${{ steps.plan.outputs.plan-id }}
      has-changes: ${{ steps.plan.outputs.has-changes }}
    steps:
      - id: plan
        uses: org/nodepool-action@v1
        with:
          command: plan
          targets: ${{ inputs.targets }}
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
  apply:
    needs: plan
    if: needs.plan.outputs.has-changes == 'true'
    runs-on: ubuntu-latest
    environment: nodepool-apply
    permissions: {actions: read, checks: read, contents: write, issues: write, pull-requests: read, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          command: apply
          plan-id: ${{ needs.plan.outputs.plan-id }}
          targets: ${{ inputs.targets }}
          allow-delete: ${{ inputs.allow-delete }}
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          time-limit: 5h30m
