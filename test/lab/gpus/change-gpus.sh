#!/bin/sh
# Runs on a host, as root, and changes its stand-in GPUs. Usage: change-gpus.sh CHANGE ARGUMENT...
# /etc/lab-gpus has a model for each slot. lab-gpu-faults has lines of "SLOT FAULT": in /etc those that outlast a reboot,
# and in /run those that a reboot ends. /run/lab-kernel-log is what dmesg prints.
set -eu
change=$1
shift
devices=/sys/bus/pci/drivers/nvidia

address_of() { echo "0000:$(($1 + 10)):00"; }

list_devices() {
  [ -d ${devices%/*} ] && [ -e /etc/lab-gpus ] || return 0
  slot=0
  while read -r _; do
    mkdir -p "$devices/$(address_of $slot).0"
    slot=$((slot + 1))
  done </etc/lab-gpus
}

# Usage: log_xid SLOT CODE
log_xid() {
  echo "[ 8231.104227] NVRM: Xid (PCI:$(address_of "$1")): $2, pid='<unknown>', name=<unknown>" >>/run/lab-kernel-log
}

fail() {
  case $2 in
  xid) log_xid "$1" "$3" ;;
  # It has fallen off the bus.
  lost) echo "$*" >>/run/lab-gpu-faults && log_xid "$1" 79 ;;
  # It was dead at boot, so the system does not know of it.
  absent) echo "$*" >>/etc/lab-gpu-faults && rm -rf "${devices:?}/$(address_of "$1").0" ;;
  mismatch | remap-pending) echo "$*" >>/run/lab-gpu-faults ;;
  no-driver | remap-failure | narrow-link) echo "$*" >>/etc/lab-gpu-faults ;;
  *) echo "change-gpus.sh: no such fault: $2" >&2 && exit 2 ;;
  esac
}

case $change in
add)
  echo "$1 $2" >/etc/lab-gpu-driver
  shift 2
  printf '%s\n' "$@" >>/etc/lab-gpus
  list_devices
  install -m 755 /opt/lab/nvidia-smi.sh /usr/bin/nvidia-smi
  # The kernel's own log is the machine's.
  printf '%s\n' '#!/bin/sh' 'echo "[    0.000000] Linux version 6.1.0"' \
    'if [ -e /run/lab-kernel-log ]; then cat /run/lab-kernel-log; fi' >/usr/bin/dmesg
  chmod 755 /usr/bin/dmesg
  ;;
start-device-plugin)
  # Like a pod, it outlives a restart of k3s. The GPU Operator's runs only while the file $1 exists.
  if systemctl --quiet is-active lab-device-plugin; then exit; fi
  printf '%s\n' '[Service]' Environment=OPENSSL_CONF=/dev/null Restart=on-failure \
    "ExecStart=/opt/lab/node/bin/node --v8-pool-size=1 /opt/lab/device-plugin.mjs ${1:-}" \
    '[Install]' WantedBy=multi-user.target >/etc/systemd/system/lab-device-plugin.service
  systemctl --quiet enable --now lab-device-plugin
  ;;
break)
  touch /etc/lab-gpus-broken
  ;;
fail)
  fail "$@"
  ;;
repair)
  rm -f /etc/lab-gpus-broken /etc/lab-gpu-faults /run/lab-gpu-faults /run/lab-kernel-log
  list_devices
  ;;
*)
  echo "change-gpus.sh: no such change: $change" >&2
  exit 2
  ;;
esac
