#!/bin/sh
# Prepended to every other script in this folder.
# shellcheck disable=SC2034 # The scripts that follow use these.
set -eu
umask 022
export LC_ALL=C

NEWLINE='
'
MARK=/etc/nodepool/mark.json
# Exists from the moment that a restore stops this server until it has finished. It holds the backup's name, and then
# that of the backup which undoes the restore, or "none".
RESTORING=/etc/nodepool/restoring
# The most GPUs that an apply has seen on this host.
GPU_COUNT=/etc/nodepool/gpus
RUN=/run/nodepool
STAGED=/var/lib/nodepool/staged
PREVIOUS=/var/lib/nodepool/previous
# Holds a boot id and the lock's holder, while that holder reboots this server.
RESERVED_LOCK=/var/lib/nodepool/reserved-lock
BACKUPS=/var/lib/nodepool/backups
CONFIG=/etc/rancher/k3s
PROXY=$CONFIG/nodepool-proxy.env
# systemd reads a unit's drop-ins by name, and the last environment file wins.
PROXY_DROP_IN=zz-nodepool-proxy.conf
DEFAULT_DATA=/var/lib/rancher/k3s
UNIT_FOLDERS='/etc/systemd/system /usr/local/lib/systemd/system /usr/lib/systemd/system'

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

checksum() {
  digest=$(sha256sum <"$1") || :
  echo "${digest%% *}"
}

# The installer falls back to /opt/bin where /usr/local/bin cannot be written.
K3S=/usr/local/bin/k3s
if [ ! -e $K3S ] && [ -e /opt/bin/k3s ]; then K3S=/opt/bin/k3s; fi

# Usage: kind_of_unit FILE... Prints "node", "maybe" or nothing. A unit may only take snapshots, for example.
kind_of_unit() { grep -hs '' "$@" | awk -v want=kind -v unit="$found" "$READ_UNIT"; }

# Usage: add_unit NAME. Adds it to $UNITS if it starts a node, or to $doubtful if that cannot be told.
add_unit() {
  found=$1 file='' kind=''
  case $found in -* | *[!-A-Za-z0-9_.]*) return 0 ;; esac
  case " $UNITS $doubtful " in *" $found "*) return 0 ;; esac
  set --
  for place in $UNIT_FOLDERS; do
    if [ -e "$place/$found.service" ]; then file=${file:-$place/$found.service}; fi
    set -- "$@" "$place/$found.service.d"/*.conf
  done
  # A masked unit is a link to /dev/null. An empty file may be a mask too, or what a power cut left.
  [ -f "$file" ] || return 0
  case $found in
    k3s | k3s-agent | k3s-node) if [ -s "$file" ]; then kind=node; else kind=maybe; fi ;;
    # A node whose drop-in wraps k3s in another program is still a node.
    *) kind=$(kind_of_unit "$file" "$@" && kind_of_unit "$file") ;;
  esac
  case $kind in *node*) UNITS="${UNITS:+$UNITS }$found" ;; *maybe*) doubtful="${doubtful:+$doubtful }$found" ;; esac
}

# Sets $UNITS to the names of k3s's units, and $UNIT to the name if there is only one.
find_units() {
  UNITS='' doubtful=''
  for folder in $UNIT_FOLDERS; do
    for path in "$folder"/k3s*.service; do path=${path##*/} && add_unit "${path%.service}"; done
  done
  # Searching every unit is slow, so only a host with a binary and no unit of the usual name pays for it.
  if [ -z "$UNITS" ] && [ -e $K3S ]; then
    for folder in $UNIT_FOLDERS; do
      # shellcheck disable=SC2013 # A unit's name has no spaces.
      for path in $(grep -ls k3s "$folder"/*.service "$folder"/*.service.d/*.conf); do
        path=${path#"$folder"/} && add_unit "${path%%.service*}"
      done
    done
  fi
  UNITS=${UNITS:-$doubtful}
  case $UNITS in *' '*) UNIT= ;; *) UNIT=$UNITS ;; esac
}

# Usage: unit_for ROLE. Prints the host's own unit, or else the one that k3s's installer writes.
unit_for() {
  if [ -n "$UNIT" ]; then echo "$UNIT"; elif [ "$1" = agent ]; then echo k3s-agent; else echo k3s; fi
}

# Usage: read_unit WANT, and read_config WANT FILE. The awk programs of those names say what can be wanted.
read_unit() { systemctl cat "$UNIT.service" 2>/dev/null | awk -v want="$1" -v unit="$UNIT" "$READ_UNIT"; }
read_config() { [ -r "$2" ] && awk -v want="$1" "$READ_CONFIG" <"$2"; }

# Usage: each_config COMMAND... Runs the command with each config file, in the order in which k3s reads them.
each_config() {
  if [ -f "$CONFIG_FILE" ]; then "$@" "$CONFIG_FILE" || :; fi
  for config in "$CONFIG_FILE".d/.* "$CONFIG_FILE".d/*; do
    case $config in *.[Yy][Aa][Mm][Ll] | *.[Yy][Mm][Ll]) if [ -f "$config" ]; then "$@" "$config" || :; fi ;; esac
  done
}

# Sets $CONFIG_FILE, $flag_data and $default_data from the unit. That starts several processes, so only the scripts
# that need the config file call it.
find_config_file() {
  flag_data='' default_data=''
  [ -n "$UNIT" ] || return 0
  layout=$(read_unit layout)
  [ -n "$layout" ] || return 0
  default_data=${layout##*"$NEWLINE"} && layout=${layout%"$NEWLINE"*}
  flag_data=${layout##*"$NEWLINE"} && layout=${layout%"$NEWLINE"*}
  default_data=${default_data#* } flag_data=${flag_data#* }
  if [ -n "${layout#* }" ]; then export K3S_CONFIG_FILE="${layout#* }" && CONFIG_FILE=$K3S_CONFIG_FILE; fi
}

# Usage: locate_file PATH. Prints where it is here: nodepool's drop-ins go beside the config file that k3s reads.
locate_file() {
  case $1 in "$CONFIG"/config.yaml.d/*) printf '%s\n' "$CONFIG_FILE.d/${1##*/}" ;; *) printf '%s\n' "$1" ;; esac
}

# Usage: use_data_dir FOLDER. k3s's commands unpack themselves there, and its scripts look for pods there.
use_data_dir() {
  DATA=${1:-$DEFAULT_DATA}
  if [ "$DATA" = "$DEFAULT_DATA" ]; then unset K3S_DATA_DIR; else export K3S_DATA_DIR="$DATA"; fi
}

# The mark has the folder from before an install until after an uninstall. Without a mark, k3s's settings decide.
find_data_dir() {
  marked='' found=''
  if [ -r "$MARK" ]; then
    read -r marked <"$MARK" || :
    case $marked in *'"dataDir":"'*) found=${marked#*'"dataDir":"'} && found=${found%%'"'*} ;; esac
  elif [ -n "$UNIT" ]; then
    find_config_file
    found=${flag_data:-$(each_config read_config data-dir | tail -n 1)}
    found=${found:-$default_data}
  fi
  use_data_dir "${found%/}"
}

CONFIG_FILE=$CONFIG/config.yaml
find_units
find_data_dir

datastore_kind() {
  if [ -e "$DATA/server/db/etcd/member/snap/db" ]; then echo etcd; elif [ -e "$DATA/server/db/state.db" ]; then echo sqlite; fi
}

ca_checksum() {
  for file in "$DATA/server/tls/server-ca.crt" "$DATA/agent/server-ca.crt"; do
    if [ -s "$file" ] && [ -r "$file" ]; then
      checksum "$file"
      return
    fi
  done
}

# Must pass before any change to a host, other than staging files.
require_mark() {
  grep -qsF "\"id\":\"$1\"" $MARK || fail "this is not the host that was planned: its mark is missing or has another id."
}

# Usage: write_file PATH MODE TEXT. A power cut leaves the old file or the new one.
write_file() {
  mkdir -p "${1%/*}"
  (umask 077 && printf '%s' "$3" >"$1.new")
  chmod "$2" "$1.new"
  sync "$1.new"
  mv -f "$1.new" "$1"
  sync "${1%/*}"
}

# This host's join tokens, one a line, from wherever we or another tool put them.
tokens() {
  {
    grep -hs . "$CONFIG"/nodepool-*token "$DATA/server/token" "$DATA/server/agent-token" /etc/rancher/node/password || :
    find_config_file
    each_config read_config tokens
    if [ -n "$UNIT" ]; then read_unit tokens; fi
  } | sed -E 's/^K10[0-9a-f]+::([^:]+:)?//'
}

# Redacts the host's tokens, and logins in URLs such as its proxy's, from its input. A run that never sees them cannot
# redact them itself.
redact_tokens() {
  { tokens | sed 's/^/-/' && sed 's/^/+/'; } | awk '
    { text = substr($0, 2) }
    /^-/ { if (length(text) >= 8) secrets[text]; next }
    { for (each in secrets) while ((at = index(text, each))) text = substr(text, 1, at - 1) "***" substr(text, at + length(each)) }
    { gsub("://[^/ ]*@", "://***@", text); print text }'
}

has_selinux_policy() { [ -e /usr/share/selinux/packages/k3s.pp ]; }

# Fails if there is no repository, or if the installed policy came from it.
remove_selinux_repository() {
  if has_selinux_policy; then return 1; fi
  for file in /etc/yum.repos.d/rancher-k3s-common.repo /etc/zypp/repos.d/rancher-k3s-common.repo; do
    if [ -e $file ] && rm $file; then return 0; fi
  done
  return 1
}

is_listening() { grep -qsE "^ *[0-9]+: [0-9A-F]+:$(printf %04X "$1") [0-9A-F:]+ 0A " /proc/net/tcp /proc/net/tcp6; }
