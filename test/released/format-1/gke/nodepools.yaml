name: acme
clusters:
  train:
    provider: gke
    project: acme-ml
    location: us-east5
    version: '1.32'
    pools:
      cpu:
        machineType: n2-standard-4
        nodes: 2
        labels: {team: ml}
        extraArgs: [--shielded-secure-boot, --shielded-integrity-monitoring]
