# Runs a command from the Actions tab. A plan with changes is posted on an issue, where someone else approves it:
# with a comment, or by running "apply" with its id.
name: nodepool by hand
on:
  workflow_dispatch:
    inputs:
      command:
        type: choice
        options: [plan, apply, status, drift, upgrade, kubeconfig]
      targets:
        description: Clusters or cluster/pool names. All of them if empty.
      operation:
        description: What to do to them
        type: choice
        options: [converge, restart, destroy]
        default: converge
      plan-id:
        description: The plan that apply approves
      allow-delete:
        description: The targets whose nodes apply may delete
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
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
          time-limit: 5h30m
