# Gets a kubeconfig for a later step. When the job ends, the file is deleted and its token is revoked.
name: charts
on:
  push:
    branches: [main]
    paths: [charts/**]
permissions: {}
jobs:
  helm:
    runs-on: ubuntu-latest
    environment: nodepool
    concurrency: charts
    permissions: {contents: read}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: nodepool
        uses: org/nodepool-action@v1
        with:
          command: kubeconfig
          targets: lab
          ssh-key: ${{ secrets.NODEPOOL_SSH_KEY }}
      - run: helm upgrade --install --wait trainer charts/trainer
        env:
          KUBECONFIG: ${{ steps.nodepool.outputs.kubeconfig }}
