#!/bin/sh
# Prints a host's facts, one "name value" a line. It changes nothing, and needs no root.

# Usage: show NAME FILE. Tokens stay on the host.
show() {
  if [ -r "$2" ]; then
    printf '%s ' "$1"
    sed -E '/^["'\'']?(agent-)?token["'\'']?:/d' "$2" | base64 | tr -d '\n'
    echo
  fi
}

# Usage: seconds_since EVENT, as systemd names it.
seconds_since() {
  moment=$(systemctl show "$UNITS" --property "$1TimestampMonotonic" --value)
  read -r uptime _ </proc/uptime
  echo $((${uptime%.*} - moment / 1000000))
}

# An etcd member whose address has changed stays "starting" forever, and logs this message.
is_removed_from_etcd() {
  [ -d "$DATA/server/db/etcd/member" ] || return 1
  journalctl --quiet --output cat "_SYSTEMD_INVOCATION_ID=$(systemctl show "$UNITS" --property InvocationID --value)" 2>/dev/null |
    grep -q 'not a member of the etcd cluster'
}

# Waits for a k3s that is still starting, which would otherwise look broken. After a boot, sshd is up before k3s.
await_start() {
  # Without a server there is no API to plan with, so it is given longer.
  if [ "$UNITS" = k3s ]; then max_seconds=120; else max_seconds=30; fi
  waited=0
  while [ $waited -lt $((max_seconds * 2)) ]; do
    case $(systemctl show "$UNITS" --property Job,SubState | sort | tr '\n' ' ') in
      *'SubState=start ')
        if [ "$(seconds_since ExecMainStart)" -ge $max_seconds ]; then break; fi
        # The journal is costly to read.
        if [ $((waited % 4)) = 0 ] && is_removed_from_etcd; then break; fi
        ;;
      Job=[1-9]*) ;;
      *) break ;;
    esac
    waited=$((waited + 1))
    sleep 0.5
  done
}

report_machine() {
  read -r hostname </proc/sys/kernel/hostname
  echo "hostname $hostname"
  echo "machine $(uname -m)"
  if read -r boot </proc/sys/kernel/random/boot_id; then echo "boot $boot"; fi
  if [ -d /run/systemd/system ]; then echo systemd; fi
  if [ -r /sys/fs/cgroup/cgroup.controllers ]; then
    read -r controllers </sys/fs/cgroup/cgroup.controllers || :
    echo "cgroups 2 $controllers"
  elif [ -d /sys/fs/cgroup/memory ]; then
    echo cgroups 1 memory
  fi
  for disk in "$DATA" /var/lib/rancher /var/lib; do
    if [ -d "$disk" ]; then break; fi
  done
  echo "disk $(stat -f -c '%a %S' "$disk")"
  if grep -qs Y /sys/module/apparmor/parameters/enabled; then
    echo "apparmor $(sed -nE 's/^(ID|VERSION_ID)="?([^"]*)"?$/\2/p' /etc/os-release | sort -r | tr '\n' ' ')"
  fi
  if has ip; then
    route=$(ip -o -4 route show default)
    printf '%s\n' "${route:-$(ip -o -6 route show default)}"
    ip -o address show scope global
  fi
}

# Prints the firewall's name, then each source or interface from which it accepts everything. Its rules need root.
report_firewall() {
  if grep -qs '^ENABLED=yes' /etc/ufw/ufw.conf && has ufw; then
    rules=$(timeout 10 ufw status verbose 2>/dev/null) || :
    case $rules in 'Status: inactive'*) return ;; esac
    echo "firewall ufw ${rules:+read}"
    printf '%s\n' "$rules" | sed 's/ (v6)//g;s/ *#.*//' | awk '
      /^Default: allow \(incoming/ { print "firewall-allows all" }
      /^Anywhere +ALLOW IN/ { print "firewall-allows", ($4 == "Anywhere" ? "all" : $4) }
      /^Anywhere on [^ ]+ +ALLOW IN/ { print "firewall-allows", ($6 == "Anywhere" ? $3 : $6) }'
  elif has firewall-cmd && systemctl -q is-active firewalld 2>/dev/null; then
    rules=$(timeout 10 firewall-cmd --list-all-zones 2>/dev/null) || rules=
    echo "firewall firewalld ${rules:+read}"
    printf '%s\n' "$rules" | awk '
      /^[^ ]/ { isDefault = /default/; accepts = 0 }
      $1 == "target:" && $2 == "ACCEPT" { accepts = 1; if (isDefault) print "firewall-allows all" }
      accepts && ($1 == "sources:" || $1 == "interfaces:") { for (i = 2; i <= NF; i++) print "firewall-allows", $i }'
  fi
}

# Prints "reboot-due CAUSE", and the packages that need it if the system names them.
report_reboot() {
  if [ -e /run/reboot-required ]; then
    echo reboot-due packages
    if [ -r /run/reboot-required.pkgs ]; then sort -u /run/reboot-required.pkgs | sed 's/^/reboot-package /;100q'; fi
  elif [ -e /run/reboot-needed ]; then
    echo reboot-due packages
  elif [ -e /etc/redhat-release ] || [ -e /etc/system-release ]; then
    if has needs-restarting; then set -- needs-restarting; else set -- dnf --cacheonly '--disablerepo=*' needs-restarting; fi
    # It exits with 1 for any error too, such as a missing plugin, so only its words count.
    timeout 20 "$@" -r 2>/dev/null </dev/null |
      awk '/^Reboot is required/ { print "reboot-due packages" } /^  \* / { print "reboot-package", $2 }'
  elif [ -e /etc/debian_version ]; then
    # Debian writes the file above only with an optional package. The running kernel is not compared with the newest,
    # because a host that is held at an older one would then always need a reboot.
    set -- /boot/vmlinuz-*
    [ -e "$1" ] || return 0
    find "$@" -newerct "@$(sed -n 's/^btime //p' /proc/stat)" -printf 'reboot-due kernel\n' 2>/dev/null || :
  fi
}

report_k3s() {
  await_start
  echo "age $(seconds_since ActiveEnter)"
  systemctl show "$UNITS" --property ActiveState,ExecStart,InvocationID | sed -E 's/ (-t|--token|--agent-token)[= ][^ ]+//g;s/=/ /'
  "$K3S" --version 2>/dev/null | sed -n 's/^k3s version \([^ ]*\).*/version \1/p'
  # During a restore k3s makes temporary keys, before it reads the real ones from the snapshot.
  [ -e "$RESTORING" ] || echo "ca $(ca_checksum)"
  echo "datastore $(datastore_kind)"
  if [ -e "$RUN/restart-due" ]; then echo restart-due; fi
  show registries "$CONFIG/registries.yaml"
  show certificate "$DATA/agent/client-kubelet.crt"
  show certificate "$DATA/server/tls/serving-kube-apiserver.crt"
  grep -shE '^K3S_(NODE_NAME|DATA_DIR|CONFIG_FILE|DATASTORE_ENDPOINT)=' "/etc/systemd/system/$UNITS.service.env" |
    sed 's/^/variable /;s/\(ENDPOINT=\).*/\1set/'
  if grep -qs ':mytoken$' "$DATA/server/token"; then echo well-known-token; fi
}

report_backups() {
  if [ -r "$RESTORING" ]; then echo "restoring $(cat "$RESTORING")"; fi
  for folder in "$BACKUPS"/[0-9]*; do
    [ -d "$folder" ] || continue
    manifest=
    if [ -e "$folder/manifest.json" ]; then read -r manifest <"$folder/manifest.json" || manifest=${manifest:-empty}; fi
    printf 'backup %s %s\n' "${folder##*/}" "$manifest"
  done
}

# A detached step of an earlier apply may still be running.
if [ -r "$RUN/step" ]; then flock --shared --wait 150 "$RUN/step" true || fail 'a step of an earlier apply is still running.'; fi

report_machine
report_firewall
report_gpus
report_reboot
report_backups
if [ -e "$MARK" ] && [ ! -r "$MARK" ]; then fail "cannot read $MARK."; fi
show mark "$MARK"
if [ -e "$K3S" ]; then echo "binary $K3S"; fi
for file in "$CONFIG"/config.yaml "$CONFIG"/config.yaml.d/*.y*ml; do show "config ${file##*/}" "$file"; done
echo "units $UNITS"
case $UNITS in k3s | k3s-agent) report_k3s ;; esac
echo end
