#!/bin/sh
# Runs on a host, as root, and changes it for a test. Usage: change-host.sh CHANGE ARGUMENT...
set -eu
change=$1
shift

case $change in
set-hostname)
  hostname "$1"
  echo "$1" >/etc/hostname
  echo "127.0.1.1 $1" >>/etc/hosts
  ;;
set-login-shell)
  usermod --shell "/usr/bin/$2" "$1"
  ;;
use-sudo-rs)
  ln -sf sudo-rs /usr/bin/sudo
  ;;
block-port)
  nft add table ip lab
  nft add chain ip lab input '{ type filter hook input priority 0; }'
  nft "add rule ip lab input iifname eth0 ip saddr $2 tcp dport $1 $3"
  ;;
unblock-ports)
  nft add table ip lab
  nft delete table ip lab
  ;;
cut-ssh)
  for pid in $(ss -Htnp state established sport = :22 | grep -o 'pid=[0-9]*'); do
    kill -KILL "${pid#pid=}" 2>/dev/null || true
  done
  ;;
pretend-arm64)
  [ -e /usr/bin/uname.real ] || mv /usr/bin/uname /usr/bin/uname.real
  printf '%s\n' '#!/bin/sh' 'uname.real "$@" | sed s/x86_64/aarch64/g' >/usr/bin/uname
  chmod 755 /usr/bin/uname
  ;;
install-k3s)
  mirror=$1 version=$2
  shift 2
  installer=$(curl -fsS "$mirror/install.sh")
  # Older copies of the real installer have a hard-coded download URL, so install the binary first.
  if [ "$(uname -m)" = aarch64 ]; then asset=k3s-arm64; else asset=k3s; fi
  curl -fsS -o /usr/local/bin/k3s.new "$mirror/$version/$asset"
  chmod 755 /usr/local/bin/k3s.new
  mv /usr/local/bin/k3s.new /usr/local/bin/k3s
  if ! printf '%s\n' "$installer" | timeout 240 env INSTALL_K3S_SKIP_DOWNLOAD=true INSTALL_K3S_FORCE_RESTART=true "$@"; then
    journalctl --no-pager --lines 30 --unit 'k3s*' >&2
    exit 1
  fi
  ;;
*)
  echo "change-host.sh: no such change: $change" >&2
  exit 2
  ;;
esac
