name: nodepool
description: Plan, approve and apply Kubernetes node pools from a pull request, on your own machines (k3s) or on GKE
branding:
  icon: server
  color: blue

inputs:
  command:
    description: '`auto` does what the event asks for. Or `validate`, `plan`, `apply`, `upgrade`, `drift`, `status` or `kubeconfig`.'
    default: auto
  file:
    description: The pools file's path in the repository.
    default: nodepools.yaml
  policy:
    description: The policy's path. It is always read from the tip of the default branch.
    default: .github/nodepool.yml
  targets:
    description: Clusters or `cluster/pool` names, separated by spaces or commas. All of them if empty. With `restart`, a target may be one node, `cluster/pool/node`.
  operation:
    description: What `plan` and `apply` do to the targets. `converge` (the default) makes them match the file, `destroy` removes them, and `restart` is a rolling restart of k3s.
  destroy:
    description: '`true` is the same as `operation: destroy`.'
    default: 'false'
  plan-id:
    description: The plan that `apply` approves. Without it, only `unattended` targets are applied.
  allow-delete:
    description: The targets whose nodes `apply` may delete or replace.
  comment-id:
    description: A comment to act on as if it had started the run. The Probot app sets it.
  time-limit:
    description: How long after its start the step begins no more nodes, such as `5h`. Keep it below the job's own limit.
  github-token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  ssh-key:
    description: The text of one or more private SSH keys.
  ssh-key-passphrase:
    description: The passphrase of those keys.
  sudo-password:
    description: The password for sudo. It is never used to log in.
  sudo-passwords:
    description: YAML that maps a target or a host's address to its sudo password.
  known-hosts:
    description: known_hosts lines, for hosts that the repository's own file does not list.
  k3s-mirror:
    description: A URL or folder to use in place of k3s's own download sites.

outputs:
  result:
    description: '`ignored`, `valid`, `no-changes`, `planned`, `waiting`, `applied`, `incomplete`, `refused` or `failed`. The last three fail the step.'
  plan-id:
    description: The plan's id.
  has-changes:
    description: '`true` if the plan, or the pull request that was validated, changes anything.'
  plan-file:
    description: The path of the whole plan as JSON.
  artifact-id:
    description: The id of the encrypted kubeconfig artifact. Several are separated by commas.
  kubeconfig:
    description: The path of a kubeconfig for later steps of the job, with a context for each cluster. It is removed and revoked when the job ends.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
