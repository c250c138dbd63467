#!/bin/sh
# Backs up this server's datastore and tokens. Prints the manifest, then a word for what to warn of, if anything.
# Usage: take-backup.sh ID NAME FIELDS PORT SNAPSHOT_FOLDER S3
# FIELDS is the manifest as a JSON object, without what is measured here. S3 is "s3" if k3s uploads its snapshots.
name=$2 fields=$3 port=$4 snapshot_folder=$5 s3=$6
MAX_PAUSE_SECONDS=25
warning=
paused=

etcd_snapshot() {
  action=$1
  shift
  # The command does not read the API's port from the settings, and older releases lack the flag.
  if [ "$port" != 6443 ]; then set -- "--etcd-server=https://127.0.0.1:$port" "$@"; fi
  if [ "$DATA" != "$DEFAULT_DATA" ]; then set -- "--data-dir=$DATA" "$@"; fi
  "$K3S" etcd-snapshot "$action" "$@"
}

# Usage: save_snapshot FLAG... Its exit code says little, so only the file counts.
save_snapshot() {
  etcd_snapshot save --name "nodepool-$name" "$@" >&2 || :
  saved=$(find_snapshot "$snapshot_folder" "$name")
}

# Usage: delete_snapshot FILE FLAG...
delete_snapshot() {
  file=$1
  shift
  etcd_snapshot delete "$@" "${file##*/}" >&2 || rm -f "$file"
}

snapshot_etcd() {
  find_config_file
  save_snapshot
  # If k3s cannot reach the bucket, it takes no snapshot at all. If only the upload fails, it reports success.
  if [ -n "$s3" ] && [ -z "$saved" ]; then
    warning=not-in-s3
    save_snapshot --etcd-s3=false
  elif [ -n "$s3" ]; then
    etcd_snapshot ls | grep -F "nodepool-$name-" | grep -q 's3://' || warning=not-in-s3
  fi
  [ -n "$saved" ] || fail 'k3s did not take a snapshot of etcd.'
  read_snapshot "$saved" >"$PART/snapshot"
  if [ -z "$s3" ] || [ -n "$warning" ]; then
    delete_snapshot "$saved" ${s3:+--etcd-s3=false}
    return
  fi
  # Deleting it would delete the copy in S3 too. k3s never prunes on-demand snapshots, so the newest five are kept.
  printf '%s\n' "${saved%/*}"/nodepool-* | sort -r | tail -n +6 | while read -r old; do delete_snapshot "$old"; done
}

# Files that no process is writing to are as consistent as after a power cut, which both datastores survive. The
# containers keep running, because they belong to their shims.
pause_writers() {
  paused=$(find /proc/[0-9]*/fd -lname "$(readlink -f "$DB")/*" 2>/dev/null | cut -d / -f 3 | sort -u)
  # shellcheck disable=SC2086 # A list of numbers.
  [ -z "$paused" ] || kill -STOP $paused 2>/dev/null || :
  for pid in $paused; do
    # A thread that is in the middle of a write stops only when that has returned.
    tries=0
    while [ $((tries += 1)) -lt 200 ] && grep -qs '^State:.[RSD]' "/proc/$pid"/task/*/status; do sleep 0.05; done
  done
}

resume_writers() {
  # shellcheck disable=SC2086 # A list of numbers.
  [ -z "$paused" ] || kill -CONT $paused 2>/dev/null || :
  paused=
}

# Usage: while_paused COMMAND... A node that is silent for much longer would turn NotReady.
while_paused() {
  if [ -z "$paused" ]; then "$@"; else timeout "$MAX_PAUSE_SECONDS" "$@"; fi ||
    fail "its datastore could not be copied within $MAX_PAUSE_SECONDS seconds. Check its disk, or set \"datastore: etcd\"."
}

# Without a quorum etcd takes no snapshot. Its database file becomes one when its checksum is appended.
copy_etcd() {
  pause_writers
  if [ -n "$paused" ]; then warning=no-quorum; else warning=stopped; fi
  while_paused cp "$DB/etcd/member/snap/db" "$PART/snapshot"
  resume_writers
  # bbolt's magic number, in either byte order.
  od -An -j16 -N4 -tx1 "$PART/snapshot" | grep -qE 'ed da 0c ed|ed 0c da ed' || fail "etcd's database file is damaged."
  for byte in $(checksum "$PART/snapshot" | sed 's/../& /g'); do printf '%b' "\\0$(printf %o "0x$byte")"; done >"$PART/checksum"
  cat "$PART/checksum" >>"$PART/snapshot"
}

archive_etcd() {
  unit=$(unit_for server)
  if systemctl -q is-active "$unit" && "$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --request-timeout 10s get --raw /readyz/etcd >/dev/null 2>&1; then
    snapshot_etcd
  else
    copy_etcd
  fi
  verify_snapshot "$PART/snapshot"
  data_bytes=$(stat -c %s "$PART/snapshot")
  tar -cf - -C "$PART" token agent-token snapshot | gzip -1 >"$PART/backup.tar.gz"
}

archive_sqlite() {
  # Reading it first shortens the pause.
  cat "$DB"/state.db* >/dev/null 2>&1 || :
  pause_writers
  [ -n "$paused" ] || warning=stopped
  verify_sqlite "$DB/state.db"
  # SQLite rebuilds its shared-memory index from the write-ahead log.
  while_paused tar -chf "$PART/backup.tar" --exclude db/snapshots --exclude 'db/etcd*' --exclude '*-shm' \
    -C "$PART" token agent-token -C "$DATA/server" db
  resume_writers
  data_bytes=$(stat -c %s "$PART/backup.tar")
  gzip -1 "$PART/backup.tar"
}

require_mark "$1"
kind=$(datastore_kind)
[ -n "$kind" ] || fail 'it has no datastore.'
require_space "$BACKUPS" $((3 * $(datastore_bytes))) 'a backup'
start_backup
trap 'resume_writers; rm -rf "$PART"' EXIT
copy_tokens "$PART"
if [ "$kind" = etcd ]; then archive_etcd; else archive_sqlite; fi
tar -tzf "$PART/backup.tar.gz" >/dev/null || fail 'the archive cannot be read back. Check its disk.'
rm -f "$PART/token" "$PART/agent-token" "$PART/snapshot" "$PART/checksum"

manifest=$(printf '%s,"datastore":"%s","dataBytes":%s,"bytes":%s,"sha256":"%s"}' "${fields%\}}" \
  "$kind" "$data_bytes" "$(stat -c %s "$PART/backup.tar.gz")" "$(checksum "$PART/backup.tar.gz")")
commit_backup "$name" "$manifest"
if [ -e "$RESTORING" ]; then
  # A restore that is run again takes a backup each time. Only the first has the data from before it.
  read -r source undo <"$RESTORING" || :
  [ -n "$undo" ] || write_file "$RESTORING" 644 "$source $name"
  warning=
elif [ -z "$warning" ] || [ "$warning" = not-in-s3 ]; then
  # Copies of a datastore that does not work must not displace the backups from when it did.
  prune_backups "${name#*-*-}"
fi
printf '%s\n' "$manifest" "$warning"
