#!/bin/sh
# Usage: kubectl.sh ARGUMENT...
# The kubeconfig is named because root's own may point to any other cluster.
exec "$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" "$@"
