clusters:
  lab: {provider: k3s, version: 1.34.3, servers: [192.0.2.11], acess: tunnel}
