#!/bin/sh
# Prepended to every other script in this folder.
# shellcheck disable=SC2034 # The scripts that follow use these.
set -eu
umask 022
export LC_ALL=C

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
RETIRED=/etc/systemd/system/k3s.service.d/nodepool.conf
CONFIG=/etc/rancher/k3s
DATA=/var/lib/rancher/k3s

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

checksum() { sha256sum <"$1" | cut -c 1-64; }

# The installer falls back to /opt/bin where /usr/local/bin cannot be written.
K3S=/usr/local/bin/k3s
if [ ! -e $K3S ] && [ -e /opt/bin/k3s ]; then K3S=/opt/bin/k3s; fi

UNITS=
for file in /etc/systemd/system/k3s*.service /usr/local/lib/systemd/system/k3s*.service /usr/lib/systemd/system/k3s*.service; do
  file=${file##*/}
  case $file in k3s.service | k3s-agent.service | k3s-node.service) UNITS="${UNITS:+$UNITS }${file%.service}" ;; esac
done

datastore_kind() {
  if [ -e "$DATA/server/db/etcd/member/snap/db" ]; then echo etcd; elif [ -e "$DATA/server/db/state.db" ]; then echo sqlite; fi
}

ca_checksum() {
  for file in $DATA/server/tls/server-ca.crt $DATA/agent/server-ca.crt; do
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
    grep -hsiE '^(k3s_)?(agent.)?token[:=]' /etc/systemd/system/k3s*.env "$CONFIG"/config.yaml "$CONFIG"/config.yaml.d/* |
      sed -E 's/^[^:=]*[:=] *//;s/ +(#.*)?$//'
    systemctl show k3s k3s-agent --property ExecStart | grep -oE ' (-t|--token|--agent-token)[= ][^ ]+' | sed -E 's/^ [-a-z]+.//'
  } | sed -E "s/^[\"']|[\"']\$//g;s/^K10[0-9a-f]+::([^:]+:)?//"
}

# Redacts the host's tokens from its input. A run that joins no node never sees them, so it cannot redact them itself.
redact_tokens() {
  { tokens | sed 's/^/-/' && sed 's/^/+/'; } | awk '
    { text = substr($0, 2) }
    /^-/ { if (length(text) >= 8) secrets[text]; next }
    { for (each in secrets) while ((at = index(text, each))) text = substr(text, 1, at - 1) "***" substr(text, at + length(each)) }
    { print text }'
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

# k3s's documentation asks for this before its scripts run: with Cilium's leftovers, they can cut the host off the network.
remove_cilium() {
  [ -e /sys/class/net/cilium_host ] || return 0
  for link in cilium_host cilium_net cilium_vxlan; do ip link delete $link 2>/dev/null || :; done
  for program in iptables ip6tables; do
    if has $program-save; then $program-save | grep -iv cilium | $program-restore || :; fi
  done
}
