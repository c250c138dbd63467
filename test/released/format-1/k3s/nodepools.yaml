name: acme
clusters:
  lab:
    provider: k3s
    version: v1.33.4+k3s1
    channel: v1.33
    access: tunnel
    ssh: {user: ops, port: 22}
    servers: [{address: 10.77.0.11, name: s1}]
    pools:
      work:
        hosts: [{address: 10.77.0.12, name: a2}]
        ssh: {jump: ops@10.77.0.11}
