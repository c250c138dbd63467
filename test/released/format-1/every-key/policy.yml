# Every key of the policy, none with its default.
approvals:
  role: maintain
  users: ['@Admin', reviewer]
  count: 2
  self: true
  expires: 12h
  checks: [lint]
protect: [lab/servers, train]
unattended: [edge]
limits: {nodesPerPool: 100}
allow:
  gcloudFlags: [enable-image-streaming]
  serviceAccounts: [nodes@acme-ml.iam.gserviceaccount.com]
kubeconfig:
  recipients: ['@admin', 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGYb/qU5lZ2cKta721oH1vSLopOAjVq9nPuhEEIC/tyu']
  expires: 2d
