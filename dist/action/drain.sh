#!/bin/sh
# One turn of a drain. Prints "drained", or else what stood in the way. Usage: drain.sh NODE FLAG...
if said=$("$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --request-timeout 60s drain --ignore-daemonsets "$@" 2>&1); then
  echo drained
elif [ "${said#*unable to drain node}" != "$said" ]; then
  printf '%s\n' "$said" | tail -n 6 | cut -c 1-600
else
  # It never got as far as the pods, so another server may do better.
  fail "$said"
fi
