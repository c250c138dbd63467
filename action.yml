name: nodepool
description: Plan, approve and apply Kubernetes node pools from a pull request, on your own machines (k3s) or on GKE
branding:
  icon: server
  color: blue

inputs:
  command:
    description: '`auto` chooses the command from the workflow event. The others are `validate`, `plan`, `apply`, `upgrade`, `drift`, `status`, `kubeconfig`, `backup`, `stop` and `resume`.'
    default: auto
  file:
    description: The path of the pools file in the repository.
    default: nodepools.yaml
  policy:
    description: The path of the policy file. It is always read from the default branch's latest commit.
    default: .github/nodepool.yml
  targets:
    description: Clusters or `cluster/pool` names, separated by spaces or commas. Empty means all. For a restart or a reboot, a target can also be one node, `cluster/pool/node`.
  operation:
    description: What `plan` and `apply` do to the targets. `converge` (the default) makes them match the pools file, `destroy` removes them, `restart` does a rolling restart of k3s, `reboot` a rolling reboot of its hosts, `restore NAME` puts a k3s cluster back as it was in that backup, and `wake DURATION` keeps sleeping GKE pools awake.
  destroy:
    description: '`true` is the same as `operation: destroy`.'
    default: 'false'
  plan-id:
    description: The id of the plan that `apply` approves. Without it, only `unattended` targets are applied.
  allow-delete:
    description: The targets in which `apply` may delete or replace nodes.
  allow-evict:
    description: 'The targets in which `apply` interrupts running jobs, even if their pools say `jobs: wait`.'
  now:
    description: With `plan-id`, `true` overrides the policy's windows and freezes. The approver needs its `override` role.
    default: 'false'
  comment-id:
    description: The id of a comment to process as if it had triggered the run. The Probot app sets it.
  autoplan:
    description: '`true` plans a pull request by someone with write access whenever its pools change. The job dispatches its own workflow on the default branch, so it needs `actions: write`.'
    default: 'false'
  pull-request:
    description: The number of a pull request to plan. `autoplan` sets it.
  review-id:
    description: With `pull-request`, the id of a review whose approval line to process. The job that receives the review sets it.
  time-limit:
    description: A duration, such as `5h`, after which the step starts no further nodes. Keep it below the job's timeout.
  github-token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  app-id:
    description: The id of a GitHub App to act as, instead of using `github-token`. Its token is renewed when it expires.
  app-key:
    description: The private key of that App.
  ssh-key:
    description: The contents of one or more private SSH keys.
  ssh-key-passphrase:
    description: The passphrase for the SSH keys.
  ssh-certificate:
    description: The contents of the key's OpenSSH user certificate, `KEY-cert.pub`. Give several on separate lines.
  sudo-password:
    description: The sudo password. It is never used for SSH authentication.
  sudo-passwords:
    description: A YAML mapping from targets or host addresses to sudo passwords. It overrides `sudo-password`.
  secrets:
    description: 'A YAML map of names to values, for each `{secret: NAME}` in the pools file.'
  known-hosts:
    description: Additional known_hosts lines, for hosts that are not in the repository's known_hosts file.
  backup-key:
    description: The private age or SSH key that opens a backup artifact. Only a restore from an artifact needs it.
  k3s-mirror:
    description: The URL or directory of a mirror to use instead of k3s's download sites.

outputs:
  result:
    description: '`ignored`, `valid`, `no-changes`, `planned`, `waiting`, `applied`, `deferred`, `incomplete`, `refused` or `failed`. The last three fail the step.'
  plan-id:
    description: The id of the plan.
  has-changes:
    description: '`true` if the plan, or the validated pull request, has changes.'
  headline:
    description: The plan in one line, such as `2 to create, 1 to delete`.
  thread-url:
    description: The URL of the pull request or issue that the run reported on.
  plan-file:
    description: The path of a JSON file that contains the full plan.
  artifact-id:
    description: The id of the encrypted kubeconfig or backup artifact. Multiple ids are separated by commas.
  backup:
    description: The name of the backup that `backup` uploaded. Multiple names are separated by commas.
  kubeconfig:
    description: The path of a kubeconfig for later steps of the job, with a context for each cluster. It is deleted and revoked when the job ends.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
