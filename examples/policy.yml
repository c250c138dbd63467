# Save as .github/nodepool.yml. Every key is optional.
approvals:
  role: maintain
  count: 2
  expires: 12h
  checks: [build]
  reviews: true
  targets:
    train/v5p: {users: [octocat, hubot]}
protect: [lab/servers, train/v5p]
unattended: [train/cpu]
windows:
  lab/gpu: {open: ['Sat 22:00-06:00'], timeZone: Europe/Berlin}
limits: {nodesPerPool: 128, costPerMonth: 50000}
prices: {v5p: 3.10}
kubeconfig:
  recipients: ['@octocat']
  expires: 2d
  grants:
    - {to: '@hubot', role: edit, namespaces: [research], clusters: [lab]}
