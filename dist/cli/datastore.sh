#!/bin/sh
# Prepended to the scripts that take and restore backups.
# shellcheck disable=SC2034 # The scripts that follow use these.
DB=$DATA/server/db
PART=$BACKUPS/.part
UNPACKED=/var/lib/nodepool/restore
MIB=1048576

datastore_bytes() {
  case $(datastore_kind) in
    etcd) stat -L -c %s "$DB/etcd/member/snap/db" ;;
    sqlite) du -sbL --exclude snapshots --exclude 'etcd*' "$DB" 2>/dev/null | cut -f 1 ;;
    *) echo 0 ;;
  esac
}

# Usage: require_space FOLDER BYTES PURPOSE
require_space() {
  folder=$1
  until [ -d "${folder:=/}" ]; do folder=${folder%/*}; done
  free=$(($(stat -f -c '%a * %S' "$folder") / MIB)) needed=$(($2 / MIB + 50))
  [ $free -ge $needed ] || fail "$free MiB are free in $folder, and $3 needs $needed MiB. Free up disk space."
}

# Usage: read_snapshot FILE. Some releases of k3s cannot restore a compressed snapshot, so it is always unzipped.
read_snapshot() {
  case $1 in
    *.zip) gzip -dc <"$1" ;;
    *) cat "$1" ;;
  esac
}

verify_sqlite() { [ "$(head -c 15 "$1")" = 'SQLite format 3' ] || fail 'state.db is damaged: it is not an SQLite database.'; }

# An etcd snapshot ends with the SHA-256 of the bytes before it.
verify_snapshot() {
  [ "$(head -c -32 "$1" | sha256sum | cut -c 1-64)" = "$(tail -c 32 "$1" | od -An -v -tx1 | tr -d ' \n')" ] ||
    fail "the etcd snapshot is damaged: its checksum does not match."
}

# Usage: find_snapshot FOLDER NAME. k3s appends the node's name and the time to the name that it is given.
find_snapshot() {
  for file in "${1:-$DB/snapshots}/nodepool-$2"-*; do
    case $file in *.part) ;; *) if [ -f "$file" ]; then echo "$file" && return; fi ;; esac
  done
}

# Usage: copy_tokens FOLDER. Without a token of their own, agents use the server's.
copy_tokens() {
  for file in "$DATA/server/token" "$CONFIG/nodepool-token"; do
    if [ ! -e "$1/token" ] && [ -s "$file" ]; then cat "$file" >"$1/token"; fi
  done
  [ -s "$1/token" ] || fail "$DATA/server/token is missing."
  for file in "$CONFIG/nodepool-agent-token" "$DATA/server/agent-token" "$1/token"; do
    if [ -s "$file" ]; then
      sed -E 's/^K10[0-9a-f]+::([^:]+:)?//' "$file" >"$1/agent-token"
      return
    fi
  done
}

# Usage: prune_backups KIND [KEEP]. Keeps the newest five of a kind, and the backup named KEEP. Names sort by time.
prune_backups() {
  printf '%s\n' "$BACKUPS"/*-"$1" | sort -r | tail -n +6 | while read -r old; do
    [ "${old##*/}" = "${2:-}" ] || rm -rf "$old"
  done
}

# Usage: start_backup. Makes the folder $PART, which commit_backup renames, so that a listed backup is always complete.
start_backup() {
  umask 077
  mkdir -p "${BACKUPS%/*}" "$BACKUPS"
  chmod 755 "${BACKUPS%/*}"
  chmod 700 "$BACKUPS"
  rm -rf "$PART"
  mkdir "$PART"
  trap 'exit 1' HUP INT TERM PIPE
  trap 'rm -rf "$PART"' EXIT
}

# Usage: commit_backup NAME MANIFEST
commit_backup() {
  printf '%s\n' "$2" >"$PART/manifest.json"
  sync "$PART"/*
  rm -rf "${BACKUPS:?}/$1"
  mv "$PART" "$BACKUPS/$1"
  sync "$BACKUPS"
}
