# Backs up every k3s cluster each night, as an artifact that is encrypted to the policy's backup.recipients.
name: nodepool backup
on:
  schedule:
    - cron: '23 2 * * *'
  workflow_dispatch:
permissions: {}
jobs:
  backup:
    runs-on: ubuntu-latest
    environment: nodepool
    permissions: {actions: read, contents: read}
    steps:
      - uses: org/nodepool-action@v1
        with:
          command: backup
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
          sudo-password: ${{ secrets.NODEPOOL_SUDO_PASSWORD }}
