#!/bin/sh
# One attempt at a drain. Prints "drained", or else what blocked it. Usage: drain.sh NODE FLAG...
if output=$("$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --request-timeout 60s drain --ignore-daemonsets "$@" 2>&1); then
  echo drained
elif [ "${output#*unable to drain node}" != "$output" ]; then
  printf '%s\n' "$output" | tail -n 6 | cut -c 1-600
else
  # kubectl failed before it tried to evict a pod, so another server may succeed.
  fail "$output"
fi
