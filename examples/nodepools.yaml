name: acme-prod
clusters:
  lab:
    provider: k3s
    version: v1.34.3+k3s1
    ssh: {user: ops, jump: ops@bastion.example.com}
    servers: [10.0.0.11, 10.0.0.12, 10.0.0.13]
    serverConfig: {disable: [traefik]}
    pools:
      gpu:
        hosts:
          - 10.0.0.21
          - {address: 10.0.0.22, name: big-box, nodeIp: 192.168.1.22, ssh: {user: admin}}
        labels: {team: research}
        taints: ['dedicated=training:NoSchedule']
        config: {kubelet-arg: [max-pods=60]}
        rollout:
          jobs: wait
          maxUnavailable: 1
          drain: {timeout: 30m}
  train:
    provider: gke
    project: acme-ml
    location: us-east5
    workloadIdentity: true
    pools:
      v5p:
        device: v5p-128
        slices: 4
        zones: [us-east5-a]
        capacity: {reservation: research}
      cpu:
        machineType: n2-standard-32
        nodes: {min: 1, max: 20}
