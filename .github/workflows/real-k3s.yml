# Installs, upgrades and destroys the real k3s on the runner, which connects to itself over SSH.
name: Real k3s

on:
  workflow_dispatch:
  schedule:
    - cron: '23 4 * * 1'

permissions: {}

jobs:
  real-k3s:
    name: Install, upgrade and destroy
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      FROM: v1.33.4+k3s1
      TO: v1.34.3+k3s1
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Enable SSH to localhost
        run: |
          sudo apt-get update
          sudo apt-get install --yes openssh-server
          sudo systemctl start ssh
          chmod go-w ~
          install -d -m 700 ~/.ssh
          ssh-keygen -q -t ed25519 -N '' -f ~/.ssh/id_ed25519
          cat ~/.ssh/id_ed25519.pub >>~/.ssh/authorized_keys
          chmod 600 ~/.ssh/authorized_keys
      - name: Install
        run: |
          cat >nodepools.yaml <<END
          clusters:
            real:
              provider: k3s
              version: $FROM
              servers: [{address: 127.0.0.1, name: runner}]
              serverConfig: {disable: [traefik]}
          END
          node dist/cli/index.js pin
          node dist/cli/index.js apply --yes
          node dist/cli/index.js plan --detailed-exitcode
          node dist/cli/index.js kubeconfig real --output "$RUNNER_TEMP/kubeconfig"
      - name: Upgrade
        run: |
          sed -i "s/$FROM/$TO/" nodepools.yaml
          node dist/cli/index.js apply --yes
          node dist/cli/index.js plan --detailed-exitcode
          version=$(kubectl --kubeconfig "$RUNNER_TEMP/kubeconfig" get node runner --output 'jsonpath={.status.nodeInfo.kubeletVersion}')
          test "$version" = "$TO"
      - name: Destroy
        run: |
          node dist/cli/index.js apply --yes --destroy --allow-delete real
          test ! -e /usr/local/bin/k3s
          test ! -e /etc/nodepool
      - name: Show k3s's log
        if: failure()
        run: sudo journalctl --unit k3s --lines 200 --no-pager
