#!/bin/sh
# Prints etcd's members as JSON. k3s lists them without a token only on loopback, and with bind-address the kubeconfig
# names another address.
port=$(sed -n 's/^ *server: .*:\([0-9]*\)$/\1/p' "$CONFIG/k3s.yaml")
exec "$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --server "https://127.0.0.1:$port" --request-timeout 60s get --raw /db/info
