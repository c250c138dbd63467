# Runs a command from the Actions tab. A plan with changes is posted on an issue. Someone else then approves it, either
# with a comment or by running "apply" with the plan id.
name: nodepool manual run
on:
  workflow_dispatch:
    inputs:
      command:
        type: choice
        options: [plan, apply, status, drift, upgrade, kubeconfig, backup]
      targets:
        description: Clusters or cluster/pool names, or cluster/pool/node for a restart or a reboot. Leave empty for all.
      operation:
        description: What plan and apply do to the targets. One of converge, restart, reboot, destroy, or restore NAME.
        default: converge
      plan-id:
        description: The id of the plan to approve, for apply
      allow-delete:
        description: The targets in which apply may delete nodes
      allow-evict:
        description: The targets in which apply interrupts jobs instead of waiting for them
permissions: {}
jobs:
  nodepool:
    runs-on: ubuntu-latest
    environment: nodepool
    permissions: {actions: read, checks: read, contents: write, issues: write, pull-requests: write, statuses: write}
    steps:
      - uses: org/nodepool-action@v1
        with:
          command: ${{ inputs.command }}
          targets: ${{ inputs.targets }}
          operation: ${{ inputs.operation }}
          plan-id: ${{ inputs.plan-id }}
          allow-delete: ${{ inputs.allow-delete }}
          allow-evict: ${{ inputs.allow-evict }}
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
          backup-key: ${{ secrets.NODEPOOL_BACKUP_KEY }}
          time-limit: 5h30m
