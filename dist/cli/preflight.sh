#!/bin/sh
# Checks that need root, on a host that is about to get k3s for the first time. Usage: preflight.sh PORT...
for leftover in "$DATA/server" "$DATA/agent/kubelet.kubeconfig"; do
  if [ -e "$leftover" ]; then fail "$leftover holds an earlier k3s's data. Save what you need, then remove $DATA."; fi
done
# With one of these, k3s would join another cluster, or keep its data where nodepool does not expect it.
for file in "$CONFIG"/config.yaml "$CONFIG"/config.yaml.d/*.y*ml; do
  key=$(grep -osE '^(server|cluster-init|(agent-)?token(-file)?|data-dir|datastore-endpoint|with-node-id):' "$file" | head -n 1)
  if [ -n "$key" ]; then fail "$file sets \"${key%:}\", which nodepool manages. Remove that line."; fi
done
for port in "$@"; do
  if is_listening "$port"; then
    fail "another program listens on port $port, which k3s needs. Stop it; \"ss -ltnp\" names it."
  fi
done
if [ ! -w "${K3S%/*}" ]; then fail "${K3S%/*} cannot be written, and k3s goes there."; fi
