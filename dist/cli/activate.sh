#!/bin/sh
# Installs settings and staged files, and starts k3s with them. Prints the time at which the old k3s stopped.
# Usage: activate.sh ID ROLE RESTART BINARY IMAGES IMAGES_NAME INSTALLER [PATH MODE TEXT]...
# RESTART is always, if-needed or never. BINARY and IMAGES are checksums. Unused arguments are empty.
id=$1 role=$2 restart=$3 binary=$4 images=$5 images_name=$6 installer=$7
shift 7
unit=$(unit_for "$role")
if [ $# -gt 0 ]; then find_config_file; fi

# The flag is on tmpfs on purpose: a reboot restarts k3s too.
mark_restart_due() { [ "$restart" = never ] || : >"$RUN/restart-due"; }

put() {
  if [ "$2" = random ]; then
    [ -s "$1" ] || write_file "$1" 600 "$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
  elif [ -z "$3" ]; then
    if [ -e "$1" ]; then mark_restart_due && rm "$1"; fi
  elif ! printf '%s' "$3" | cmp -s - "$1"; then
    mark_restart_due
    case $3 in
      '# Written by nodepool'*) if [ -e "$1" ] && ! grep -q '^# Written by nodepool' "$1"; then cp -p "$1" "$1.before-nodepool"; fi ;;
    esac
    write_file "$1" "$2" "$3"
  fi
}

prepare_binary() {
  if [ -f "$K3S" ] && [ "$(checksum "$K3S")" = "$binary" ]; then return; fi
  cp "$STAGED/$binary" "$K3S.new"
  [ "$(checksum "$K3S.new")" = "$binary" ] || fail 'the staged k3s is damaged.'
  chmod 755 "$K3S.new"
  "$K3S.new" --version >/dev/null || fail 'the new k3s does not run on this machine.'
  sync "$K3S.new"
  mark_restart_due
}

swap_binary() {
  [ -e "$K3S.new" ] || return 0
  mv -f "$K3S.new" "$K3S"
  if has restorecon; then restorecon "$K3S" || :; fi
}

# The installer adds a repository for the policy, and leaves it there when it fails. Every later dnf would fail on it.
explain_failed_installer() {
  if [ "$skip" = binary ] && remove_selinux_repository; then
    fail "it uses SELinux, and cannot fetch k3s's policy from Rancher's repository. Let it reach that, or install the packages container-selinux and k3s-selinux by hand."
  fi
  fail "k3s's installer failed."
}

run_installer() {
  skip=true
  # Only the installer knows which SELinux policy package a host needs.
  if [ -e /sys/fs/selinux/enforce ] && [ -z "$images" ] && ! has_selinux_policy; then skip=binary; fi
  printf '%s' "$installer" >install.sh
  env -u K3S_URL -u K3S_TOKEN -u K3S_DATA_DIR INSTALL_K3S_SKIP_DOWNLOAD=$skip INSTALL_K3S_SKIP_ENABLE=true INSTALL_K3S_SELINUX_WARN=true \
    INSTALL_K3S_BIN_DIR="${K3S%/*}" sh ./install.sh "$role" >&2 || explain_failed_installer
  # A reload is the slowest part of an install, and systemd reads a unit that is new to it without one.
  systemctl -q enable --no-reload "$unit"
  case $(systemctl show "$unit" --property LoadState,NeedDaemonReload | sort | tr '\n' ' ') in
    'LoadState=loaded NeedDaemonReload=no ') ;;
    *) systemctl daemon-reload ;;
  esac
  sync -f /etc/systemd/system
}

# The unit has the drop-in while the proxy file exists. An interrupted run may have left systemd unaware of either.
link_proxy() {
  drop_in=/etc/systemd/system/$unit.service.d/$PROXY_DROP_IN
  if [ -e "$PROXY" ]; then
    [ -e "$drop_in" ] || write_file "$drop_in" 644 "[Service]${NEWLINE}EnvironmentFile=-$PROXY$NEWLINE"
    systemctl show "$unit" --property EnvironmentFiles | grep -qF "$PROXY" || systemctl daemon-reload
  elif [ -e "$drop_in" ]; then
    rm "$drop_in"
    rmdir "${drop_in%/*}" 2>/dev/null || :
    systemctl daemon-reload
  fi
}

require_mark "$id"
while [ $# -gt 0 ]; do
  put "$(locate_file "$1")" "$2" "$3"
  shift 3
done
rm -f "$K3S.new"
if [ -n "$binary" ]; then prepare_binary; fi
if [ -n "$images" ] && [ -e "$STAGED/$images" ]; then
  mkdir -p "$DATA/agent/images"
  mv -f "$STAGED/$images" "$DATA/agent/images/$images_name"
fi
if [ -n "$installer" ] || [ "$restart" = never ]; then swap_binary; fi
if [ -n "$installer" ]; then run_installer; fi
link_proxy

stopped=0
if [ "$restart" = always ] || { [ "$restart" = if-needed ] && { [ -e "$RUN/restart-due" ] || ! systemctl -q is-active "$unit"; }; }; then
  systemctl -q is-enabled "$unit" || systemctl -q enable "$unit"
  # Whatever fails from here on, k3s is started again. Its unit has no time limit, so a blocking start might never end.
  trap 'systemctl start --no-block "$unit"' EXIT
  systemctl stop "$unit"
  stopped=$(date +%s.%N)
  : >"$RUN/started"
  # Reset the restart counter, which service.sh reads to detect a crash loop.
  systemctl reset-failed "$unit" 2>/dev/null || :
  swap_binary
  rm -f "$RUN/restart-due"
fi
if [ -n "$binary" ]; then rm -f "$STAGED/$binary"; fi
echo "$stopped"
