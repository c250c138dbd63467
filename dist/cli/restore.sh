#!/bin/sh
# The steps of a restore on one host. Usage: restore.sh check BYTES DATA_DIR, or restore.sh ACTION ID ARGUMENT...
action=$1

# Usage: halt NAME ROLE PODS. PODS is "stop" or "keep".
halt() {
  if [ "$2" = server ]; then
    undo=
    if [ -e "$RESTORING" ]; then read -r _ undo <"$RESTORING" || :; else prune_backups before-restore "$1"; fi
    if [ -z "$undo$(datastore_kind)" ]; then undo=none; fi
    write_file "$RESTORING" 644 "$1 $undo"
  fi
  # Disabled, because after a reboot it would serve its old data, or run the wrong release.
  for each in $UNITS; do systemctl -q disable --now "$each"; done
  if [ "$3" = stop ] && [ -n "$UNITS" ]; then stop_pods; fi
  # k3s remembers its servers' addresses here, and some of those may no longer belong to the cluster.
  rm -f "$DATA"/agent/etc/k3s-*load-balancer.json
}

# For data that is too damaged to back up. Prints where it now is.
set_aside() {
  aside=$(mktemp -d "$DATA/server/db-damaged-XXXXXX")
  find "$DB/" -mindepth 1 -maxdepth 1 ! -name snapshots -exec mv {} "$aside" \;
  cp -p "$DATA/server/token" "$aside" 2>/dev/null || :
  echo "$aside"
}

# With no keys on disk, k3s takes them from the datastore. Keys that are newer than the datastore's would stop it.
wipe() {
  if [ -d "$DB" ]; then find "$DB/" -mindepth 1 -maxdepth 1 ! -name snapshots -exec rm -rf {} +; fi
  for folder in "$DATA/server/tls" "$DATA/server/cred"; do
    if [ -d "$folder" ]; then find "$folder/" -mindepth 1 -delete; fi
  done
  rm -rf "$DATA"/server/tls-[0-9]* "$DATA/server/token" "$DATA/server/node-token" "$DATA/server/agent-token"
  rm -f "$DATA"/agent/*.crt "$DATA"/agent/*.key "$DATA"/agent/*.kubeconfig
}

# Usage: load FLAG... The flags are those of the unit's command line that a reset must share.
load() {
  unit=$(unit_for server)
  systemctl -q disable --now "$unit"
  wipe
  mkdir -p "$DB"
  chmod 700 "$DATA/server" "$DB"
  write_file "$DATA/server/token" 600 "$(cat "$UNPACKED/token")"
  write_file "$CONFIG/nodepool-token" 600 "$(cat "$UNPACKED/token")"
  write_file "$CONFIG/nodepool-agent-token" 600 "$(cat "$UNPACKED/agent-token")"
  if [ -e "$UNPACKED/snapshot" ]; then reset_etcd "$@"; else cp -a "$UNPACKED/db/." "$DB/"; fi
  sync -f "$DB"
}

reset_etcd() {
  find_config_file
  if [ "$DATA" != "$DEFAULT_DATA" ]; then set -- "$@" "--data-dir=$DATA"; fi
  # k3s refuses a reset while "server" is set. Its exit code differs between releases, but its message does not.
  timeout 780 "$K3S" server --cluster-reset "--cluster-reset-restore-path=$UNPACKED/snapshot" --server= --etcd-s3=false "$@" \
    >"$UNPACKED/log" 2>&1 </dev/null || :
  if ! grep -q 'cluster membership has been reset' "$UNPACKED/log"; then
    tail -n 20 "$UNPACKED/log" | cut -c 1-600 >&2
    fail 'k3s did not restore the snapshot.'
  fi
  rm -rf "$DB"/etcd-old-* "$DATA"/server/tls-[0-9]*
}

if [ "$action" = check ]; then
  # There must be room to back up the present data, and to store, unpack and load the backup.
  use_data_dir "$3"
  present=$(datastore_bytes)
  require_space "$BACKUPS" $((3 * present + 3 * $2)) 'the restore'
  require_space "$DB" $((2 * $2 - present)) 'the restore'
  exit
fi

require_mark "$2"
shift 2
case $action in
  halt) halt "$@" ;;
  set-aside) set_aside ;;
  wipe) wipe ;;
  load) load "$@" ;;
  finish) rm -rf "$UNPACKED" "$RESTORING" ;;
esac
