#!/bin/sh
# Checks that need root, before an apply changes a host. Usage: preflight.sh PLACES DATA_DIR [PORT...]
# PLACES names where the apply writes, with spaces between. With ports, the host is about to get k3s for the first time.
# DATA_DIR is the data folder of the k3s that is about to be installed, or empty.
places=$1
if [ -n "$2" ]; then use_data_dir "$2"; fi
shift 2
find_config_file

# With one of these, k3s would join another cluster, or keep its data where nodepool does not expect it.
check_config() {
  key=$(read_config keys "$1" | grep -xE 'server|cluster-init|(agent-)?token(-file)?|data-dir|datastore-endpoint|with-node-id|[sdt]' | head -n 1)
  if [ -n "$key" ]; then fail "$1 sets \"$key\", which nodepool manages. Remove that line."; fi
}

check_blank_host() {
  # A folder that the user chose may hold other data.
  if [ "$DATA" = "$DEFAULT_DATA" ]; then remove=$DATA; else remove="$DATA/server and $DATA/agent"; fi
  for leftover in "$DATA/server" "$DATA/agent/kubelet.kubeconfig"; do
    if [ -e "$leftover" ]; then fail "$leftover holds an earlier k3s's data. Save what you need, then remove $remove."; fi
  done
  each_config check_config
  for port in "$@"; do
    if is_listening "$port"; then
      fail "another program listens on port $port, which k3s needs. Stop it; \"ss -ltnp\" names it."
    fi
  done
}

# Usage: require_writable PURPOSE PATH... A path that does not exist will be made in the nearest folder that does.
require_writable() {
  purpose=$1
  shift
  for path in "$@"; do
    until [ -e "$path" ]; do path=${path%/*} && path=${path:-/}; done
    if [ ! -w "$path" ]; then
      fail "$path is read-only, and this apply writes $purpose there. Remount its file system read-write, or clear its immutable attribute."
    fi
  done
}

if [ $# -gt 0 ]; then check_blank_host "$@"; fi
for place in $places; do
  case $place in
    mark) require_writable "nodepool's mark" "${MARK%/*}" "$MARK" ;;
    settings) require_writable "k3s's settings" "$CONFIG" "$CONFIG_FILE.d" "$CONFIG_FILE".d/*-nodepool*.yaml ;;
    service) require_writable "k3s's service" /etc/systemd/system /etc/rancher/node ;;
    binary) require_writable k3s "${K3S%/*}" "$K3S" ;;
    data) require_writable "k3s's data" "$DATA" "$DATA/agent" ;;
    state) require_writable "nodepool's own files" "${STAGED%/*}" "$STAGED" ;;
  esac
done
