#!/bin/sh
# Snapshots etcd, keeps the token with it, and prints the snapshot's path. Usage: snapshot.sh ID BACKUP PORT
require_mark "$1"
# The command does not read the API's port from the settings, and older ones lack the flag.
server=
if [ "$3" != 6443 ]; then server=--etcd-server=https://127.0.0.1:$3; fi
snapshots() {
  action=$1
  shift
  "$K3S" etcd-snapshot "$action" ${server:+"$server"} "$@"
}

snapshots save --name "nodepool-$2" >&2
mkdir -p "$BACKUPS/$2"
chmod 700 "$BACKUPS"
cp -p "$DATA/server/token" "$BACKUPS/$2"
keep_newest "$BACKUPS"

ours=$(snapshots ls | awk '$1 ~ /^nodepool-/ && $2 ~ /^file:/ {print substr($2, 8)}' | sort -r)
# k3s never prunes a snapshot that was asked for.
printf '%s\n' "$ours" | tail -n +6 | while read -r old; do snapshots delete "${old##*/}" >&2; done
printf '%s\n' "$ours" | grep -F "/nodepool-$2-" | head -n 1 | grep . || fail 'k3s does not list the snapshot that it took.'
