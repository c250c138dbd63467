#!/bin/sh
# Reads or stores a backup in this server's folder of backups. Usage: stored-backup.sh ACTION NAME ARGUMENT...
# A backup from release 1.0.0 has no manifest. It is a token with a copy of the db folder, or with a snapshot that is
# still in k3s's snapshot folder.
action=$1 name=$2
stored=$BACKUPS/$name
shift 2

# Usage: read_old_backup SNAPSHOT_FOLDER
read_old_backup() {
  if [ -d "$stored/db" ]; then
    tar -cf - -C "$stored" db
  else
    snapshot=$(find_snapshot "$1" "$name")
    [ -z "$snapshot" ] || read_snapshot "$snapshot"
  fi
}

case $action in
  checksum) checksum "$stored/backup.tar.gz" ;;
  send) exec cat "$stored/backup.tar.gz" ;;
  # Usage: keep NAME ID CHECKSUM MANIFEST. The archive has been staged.
  keep)
    require_mark "$1"
    # A dropped connection repeats this step.
    if [ ! -e "$STAGED/$2" ] && [ "$(checksum "$stored/backup.tar.gz")" = "$2" ]; then exit 0; fi
    start_backup
    mv "$STAGED/$2" "$PART/backup.tar.gz"
    commit_backup "$name" "$3"
    ;;
  # Usage: describe-old NAME SNAPSHOT_FOLDER. Prints the datastore, its size, and its Nodes' versions.
  describe-old)
    if [ -d "$stored/db" ]; then echo sqlite; else echo etcd; fi
    read_old_backup "$1" | wc -c
    # In a Node's protobuf, kubeletVersion is field 7, tagged ":", and the next field is tagged "B".
    read_old_backup "$1" | grep -aoE ':.v1\.[0-9]+\.[0-9]+\+k3s[0-9]+B' | cut -c 3- | tr -d B | sort -u
    ;;
  # Usage: unpack NAME ID CHECKSUM SNAPSHOT_FOLDER
  unpack)
    require_mark "$1"
    rm -rf "$UNPACKED"
    umask 077
    mkdir "$UNPACKED"
    trap 'rm -rf "$UNPACKED"' EXIT
    if [ -n "$2" ]; then
      [ "$(checksum "$stored/backup.tar.gz")" = "$2" ] || fail 'it does not match its checksum.'
      tar -xzf "$stored/backup.tar.gz" -C "$UNPACKED" --no-same-owner
    else
      cp "$stored/token" "$UNPACKED"
      copy_tokens "$UNPACKED"
      if [ -d "$stored/db" ]; then cp -a "$stored/db" "$UNPACKED"; else read_old_backup "$3" >"$UNPACKED/snapshot"; fi
    fi
    for file in token agent-token; do [ -s "$UNPACKED/$file" ] || fail "it has no $file."; done
    if [ -e "$UNPACKED/snapshot" ]; then
      verify_snapshot "$UNPACKED/snapshot"
    else
      verify_sqlite "$UNPACKED/db/state.db"
    fi
    trap - EXIT
    ;;
esac
