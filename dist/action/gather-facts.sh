#!/bin/sh
# Prints a host's facts, one "name value" a line. It changes nothing, and needs no root. Usage: gather-facts.sh [DATA_DIR]
# DATA_DIR is the data folder that the host will get if it has no k3s.
# Every plan runs it on every host, and starting a process is most of its cost, so it uses the shell's own commands where it can.

TAB='	'

# Usage: show NAME FILE. Prints the file in base64.
show() {
  if [ -r "$2" ]; then
    printf '%s ' "$1"
    base64 -w 0 "$2" || :
    echo
  fi
}

# Usage: show_own NAME FILE. As show, but with no process if the file is printable: it prints a tab before each line.
show_own() {
  [ -r "$2" ] || return 0
  text=
  while IFS= read -r row || [ -n "$row" ]; do
    case $row in *[!\ -~]*) show "$@" && return ;; esac
    text=$text$TAB$row
  done <"$2"
  # The shell skips NUL bytes, which are all that a damaged file may hold.
  if [ -n "$text" ]; then printf '%s %s\n' "$1" "$text"; else show "$@"; fi
}

# Usage: show_certificate FILE. Prints the first one in the file, without its PEM markers.
show_certificate() {
  [ -r "$1" ] || return 0
  body=
  while read -r row; do
    case $row in -----BEGIN*) ;; -----END*) break ;; *) body=$body$row ;; esac
  done <"$1"
  printf 'certificate %s\n' "$body"
}

# Usage: unreadable FILE REASON
unreadable() { printf 'unreadable %s\t%s\n' "$1" "$2"; }

# Usage: show_config FILE. Tokens stay on the host.
show_config() {
  if [ ! -r "$1" ]; then
    unreadable "$1" denied
  elif is_as_written "$1"; then
    show_own "config $1" "$1"
  elif text=$(read_config facts "$1"); then
    printf 'config %s %s\n' "$1" "$(printf '%s\n' "$text" | base64 -w 0)"
  else
    unreadable "$1" 'it is not a plain YAML mapping, so its settings cannot be told from its tokens'
  fi
}

# Whether a file still has the form in which nodepool writes it: one setting a line, and no token.
is_as_written() {
  case $1 in *-nodepool*) ;; *) return 1 ;; esac
  while IFS= read -r row || [ -n "$row" ]; do
    case ${row%%: *} in
      '# Written by nodepool'*) ;;
      t | token | agent-token | t+ | token+ | agent-token+ | cluster-secret | *[!-a-z0-9+]* | "$row") return 1 ;;
    esac
  done <"$1"
}

report_configs() {
  for folder in "${CONFIG_FILE%/*}/" "$CONFIG_FILE.d"; do
    if [ -d "$folder" ] && { [ ! -r "$folder" ] || [ ! -x "$folder" ]; }; then unreadable "$folder" denied; fi
  done
  each_config show_config
}

# Whether the unit gives k3s no flag and no variable, as after nodepool's own install. Sets $command.
is_plain_unit() {
  read_property ExecStart
  command=${value#*'argv[]='} && command=${command%% ; *}
  case $command in "$K3S server" | "$K3S agent") ;; *) return 1 ;; esac
  read_property Environment
  case $value in *K3S_*) return 1 ;; esac
  rest=$service
  while :; do
    case $rest in *"${NEWLINE}EnvironmentFiles="/*) rest=${rest#*"${NEWLINE}EnvironmentFiles="} ;; *) return 0 ;; esac
    file=${rest%% (ignore_errors=*}
    case $file in *[*?[]*) return 1 ;; esac
    [ -s "$file" ] || continue
    [ -r "$file" ] || return 1
    while read -r row || [ -n "$row" ]; do
      case $row in K3S_*) return 1 ;; esac
    done <"$file"
  done
}

# systemctl shows the arguments without their quotes, so any other unit is read from its files.
report_unit() {
  if is_plain_unit; then
    printf 'argument %s\n' "$K3S" "${command##* }"
  else
    read_unit facts
    find_config_file
  fi
}

# Sets $service to its properties, with a newline before and after each.
read_service() {
  properties=ActiveEnterTimestampMonotonic,ActiveState,Environment,EnvironmentFiles,ExecMainStartTimestampMonotonic,ExecStart,InvocationID,Job,NRestarts,SubState
  service=$NEWLINE$(systemctl show "$UNIT" --property $properties)$NEWLINE
}

# Usage: read_property NAME. Sets $value. It goes by lines, because dash removes a prefix in quadratic time.
read_property() {
  value='' IFS=$NEWLINE
  set -f
  for row in $service; do
    case $row in "$1="*) value=${row#*=} && break ;; esac
  done
  set +f
  unset IFS
}

# Usage: read_age EVENT, as systemd names it. Sets $age, in seconds.
read_age() {
  read_property "$1TimestampMonotonic"
  # The start time of a new process, in hundredths of a second, counts from the machine's boot as systemd does.
  # /proc/uptime does not in an LXC container.
  now=$(cut -d ' ' -f 22 /proc/self/stat)
  age=$(((now - ${value:-0} / 10000) / 100))
}

# An etcd member whose address has changed stays "starting" forever, and logs this message.
is_removed_from_etcd() {
  [ -d "$DATA/server/db/etcd/member" ] || return 1
  journalctl --quiet --output cat "_SYSTEMD_INVOCATION_ID=$(systemctl show "$UNIT" --property InvocationID --value)" 2>/dev/null |
    grep -q 'not a member of the etcd cluster'
}

# Waits for a k3s that is still starting, which would otherwise look broken. After a boot, sshd is up before k3s.
await_start() {
  waited=0
  read_service
  read_property ExecStart
  # Without a server there is no API to plan with, so it is given longer.
  case $value in *' server '*) max_seconds=120 ;; *) max_seconds=30 ;; esac
  while [ $waited -lt $((max_seconds * 2)) ]; do
    case $service in
      *"${NEWLINE}SubState=start$NEWLINE"*)
        read_age ExecMainStart
        if [ $age -ge $max_seconds ]; then break; fi
        # The journal is costly to read.
        if [ $((waited % 4)) = 0 ] && is_removed_from_etcd; then break; fi
        ;;
      *"${NEWLINE}Job="[1-9]*) ;;
      *"${NEWLINE}NRestarts=0$NEWLINE"*) break ;;
      # k3s reports that it is up before its kubelet has started, so one that keeps crashing runs for a moment each time.
      *"${NEWLINE}SubState=running$NEWLINE"*)
        read_age ActiveEnter
        if [ $age -ge 5 ]; then break; fi
        ;;
      *) break ;;
    esac
    waited=$((waited + 1))
    sleep 0.5
    read_service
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
  disk=$DATA
  until [ -d "${disk:=/}" ]; do disk=${disk%/*}; done
  echo "disk $(stat -f -c '%a %S' "$disk")"
  # Releases are staged in /var/lib wherever the data is.
  if [ "$DATA" != "$DEFAULT_DATA" ]; then echo "staging-disk $(stat -f -c '%a %S' /var/lib)"; fi
  printf 'data-dir %s\n' "$DATA"
  if [ -r /sys/module/apparmor/parameters/enabled ] && grep -q Y /sys/module/apparmor/parameters/enabled; then
    echo "apparmor $(sed -nE 's/^(ID|VERSION_ID)="?([^"]*)"?$/\2/p' /etc/os-release | sort -r | tr '\n' ' ')"
  fi
  if has ip; then
    network=$(
      exec ip -o -batch - 2>/dev/null <<END
route show default
address show scope global
END
    ) || :
    # A host with only IPv6 needs a command of its own for the route, and BusyBox's ip has no -batch.
    case $network in
      default*) printf '%s\n' "$network" ;;
      *) ip -o -4 route show default && ip -o -6 route show default && ip -o address show scope global ;;
    esac
  fi
}

# Prints the firewall's name, then each source or interface from which it accepts everything. Its rules need root.
report_firewall() {
  if has ufw && grep -qs '^ENABLED=yes' /etc/ufw/ufw.conf; then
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
  read_age ActiveEnter
  echo "age $age"
  for name in ActiveState InvocationID; do read_property $name && echo "$name $value"; done
  report_unit
  version=$NEWLINE$("$K3S" --version 2>/dev/null) || :
  case $version in
    *"${NEWLINE}k3s version "*) version=${version#*"${NEWLINE}k3s version "} && echo "version ${version%%[ "$NEWLINE"]*}" ;;
  esac
  # During a restore k3s makes temporary keys, before it reads the real ones from the snapshot.
  [ -e "$RESTORING" ] || { printf 'ca ' && ca_checksum && echo; }
  if [ -d "$DATA/server" ]; then echo "datastore $(datastore_kind)"; fi
  if [ -e "$RUN/restart-due" ]; then echo restart-due; fi
  show registries "$CONFIG/registries.yaml"
  if [ -e "$CONFIG/registries.yaml" ] && [ ! -r "$CONFIG/registries.yaml" ]; then echo registries-unreadable; fi
  show_certificate "$DATA/agent/client-kubelet.crt"
  show_certificate "$DATA/server/tls/serving-kube-apiserver.crt"
  if [ -e "$DATA/server/token" ] && grep -qs ':mytoken$' "$DATA/server/token"; then echo well-known-token; fi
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

# A detached step of an earlier apply may still be running. Only root can see that one has ended.
await_steps() {
  for job in "$RUN"/nodepool-step-*; do
    if [ -e "$job" ] && [ ! -e "$job/status" ] && [ -r "$RUN/step" ]; then
      flock --shared --wait 150 "$RUN/step" true || fail 'a step of an earlier apply is still running.'
      return
    fi
  done
}

report() {
  report_machine
  report_network
  report_firewall
  report_gpus
  report_reboot
  report_backups
  if [ -e "$MARK" ] && [ ! -r "$MARK" ]; then fail "cannot read $MARK."; fi
  show_own mark "$MARK"
  if [ -e "$K3S" ]; then echo "binary $K3S"; fi
  echo "units $UNITS"
  if [ -n "$UNIT" ]; then report_k3s; fi
  report_configs
  echo end
}

await_steps
if [ -z "$UNITS" ]; then use_data_dir "${1:-}"; fi
# Printed at once, because each write would be an SSH packet of its own.
facts=$(report)
printf '%s\n' "$facts"
