apiVersion: v1
kind: Config
current-context: lab
clusters:
  - name: nodepool/acme/lab
    cluster:
      server: https://127.0.0.1:29126
      certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJpekNDQVRDZ0F3SUJBZ0lVTXd6R01nb3JGdEl0ckY0elBOaXdxekd6TW53d0NnWUlLb1pJemowRUF3SXcKSXpFaE1COEdBMVVFQXd3WWF6TnpMWE5sY25abGNpMWpZVUF4TnprNE1qZzBNelEyTUI0WERUSTJNVEl5TmpFeApNalUwTmxvWERUTTJNVEl5TXpFeE1qVTBObG93SXpFaE1COEdBMVVFQXd3WWF6TnpMWE5sY25abGNpMWpZVUF4Ck56azRNamcwTXpRMk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRWdEMzRSR0o5aWhWUnNDZlIKSzgvMjRnMEFMVEdrREd6cUhneDhwdDNrdVMzbWNHRGhVRE1yY25keE1HWUJ0NWNBRWdSUFY1cmdyZDExcVZXTAoyVHNjRnFOQ01FQXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0hRWURWUjBPCkJCWUVGSld5anpXN3l2VTNlNjJiUXpvaVJRUWNQVUhwTUFvR0NDcUdTTTQ5QkFNQ0Ewa0FNRVlDSVFDeFdWSXMKV0UvclpVR0puWjQrQkpveWNTR2dzSmFEWnhSRkNOVll5WXRwaUFJaEFKeVZ6L1pBT2RrdGllZFlwMS9CeWhCaAptWHhXZ2dlKzlmZDJVMWd2aXVNawotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
users:
  - name: nodepool/acme/lab
    user:
      exec:
        apiVersion: client.authentication.k8s.io/v1beta1
        command: /usr/bin/node
        args:
          - /usr/lib/node_modules/nodepool-action/dist/cli/index.js
          - tunnel
        env:
          - name: NODEPOOL_TUNNEL
            value: '{"formatVersion":1,"name":"nodepool/acme/lab","port":29126,"servers":[{"address":"10.77.0.11","user":"ops","port":22}],"apiPort":6443,"knownHosts":"10.77.0.11 ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIMZ7uqwYoh7KzW80sgJKOtIn7XlWKlIEFAFsRS4WhEAJ\n","token":"placeholder","expiresAt":"2027-01-02T11:26:05Z"}'
        interactiveMode: Never
        installHint: This cluster is reached through an SSH tunnel. Install nodepool, or run "nodepool kubeconfig" again.
contexts:
  - name: lab
    context:
      cluster: nodepool/acme/lab
      user: nodepool/acme/lab
