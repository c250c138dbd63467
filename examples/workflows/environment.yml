# Uses an environment's required reviewers for approval. The first job posts the plan, and the second waits for the review.
# Both environments store the secrets and are restricted to the default branch. Only nodepool-apply has reviewers.
name: nodepool with reviewers
on:
  workflow_dispatch:
    inputs:
      targets:
        description: Clusters or cluster/pool names. Leave empty for all.
      allow-delete:
        description: The targets in which nodes may be deleted
      allow-evict:
        description: The targets whose jobs are interrupted instead of waited for
run-name: >-
  Apply ${{ inputs.targets || 'everything' }}, deleting from ${{ inputs.allow-delete || 'nothing' }},
  overriding the wait for jobs in ${{ inputs.allow-evict || 'nothing' }}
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
          allow-evict: ${{ inputs.allow-evict }}
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          time-limit: 5h30m
